import { expect, test } from 'vitest'
import { CODE_WRITTEN } from '../config/codePanel/event.ts'
import { open } from './open.ts'

const docs = (name: string) => `iframe.html?viewMode=docs&id=${name}--docs`
const picture = {
  name: 'a.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0"/></svg>',
  ),
}

test('Show code and Copy code follow controls that change while the canvas is scrolled away', async () => {
  const page = await open(docs('quakewater'))
  await page.locator('canvas').first().waitFor()
  await page.getByText('Show code').first().click()
  const resolution = page.locator('select[id*=resolution]')
  await resolution.evaluate((element) => element.scrollIntoView())
  await expect.poll(() => page.locator('canvas').count()).toBe(0)

  await resolution.selectOption('32')
  await page.locator('[type=range][id*=flowY]').fill('0.5')
  const written = '<QuakeWater resolution={32} flow={[0, 0.5]} />'
  await expect.poll(() => page.locator('pre.prismjs').first().textContent()).toContain(written)
  await page.getByText('Copy code').first().click()
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(written)
})

test('picked files each get one prop and one name, and a bad one is reported until it is replaced', async () => {
  const page = await open('?path=/story/wavingflag--satin&nav=0', 900, 500)
  const story = page.frameLocator('#storybook-preview-iframe')
  await story.locator('canvas').waitFor()
  await page.locator('[type=file][name=map]').setInputFiles(picture)
  const back = page.locator('[type=file][name=backMap]')
  await back.setInputFiles({ name: 'b.png', mimeType: 'image/png', buffer: Buffer.from('no picture') })
  await expect.poll(() => story.getByRole('alert').textContent()).toContain('The file for backMap could not')
  await back.setInputFiles(picture)
  await story.getByRole('alert').waitFor({ state: 'detached' })

  await page.getByRole('tab', { name: 'Code' }).click()
  await expect
    .poll(async () => (await page.locator('pre.prismjs').textContent())!.match(/\b(map|backMap)=[^\s>]+/g))
    .toEqual(['map="your-picture.png"', 'backMap="your-back-picture.png"', 'map={clock}'])
})

test.each(['introduction', 'wavingflag', 'usequakewatertexture'])('%s fits a phone', async (name) => {
  const page = await open(docs(name), 360, 300)
  await page.locator('#storybook-docs :is(.docblock-argstable, pre)').first().waitFor()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test('a docs canvas fits its frame, and a swipe on it scrolls the page', async () => {
  const page = await open(docs('quakewater'), 360, 500, true)
  const canvas = page.locator('canvas').first()
  // The orbit controls have claimed all touches.
  await page.locator('[style*="touch-action: none"] canvas').first().waitFor()
  const { y, height } = (await canvas.boundingBox())!
  expect(height).toBe(420)

  const input = await page.context().newCDPSession(page)
  const touch = (type: 'touchStart' | 'touchMove', up: number) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 180, y: y + 130 - up }] })
  await touch('touchStart', 0)
  for (const up of [30, 60, 90, 120]) await touch('touchMove', up)
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50)
})

test('the Code panel shows code that was written before it mounted', async () => {
  // On a phone, the panels mount when they are opened.
  const page = await open('?path=/story/wavingflag--mode-x&args=paused:true', 400, 400)
  await page.waitForFunction(`window.__STORYBOOK_ADDONS_CHANNEL__?.last('${CODE_WRITTEN}')`)
  await page.getByRole('button', { name: /addon panel/i }).click()
  await page.getByRole('tab', { name: 'Code' }).click()
  await page.getByRole('button', { name: 'Copy' }).click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('<WavingFlag paused />')
})

test('an open Code panel follows the story, also past a docs page that is left at once', async () => {
  const page = await open('?path=/story/wavingflag--mode-x', 1000, 300)
  const code = () => page.locator('pre.prismjs').textContent()
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect.poll(code).toContain('<WavingFlag />')
  await page.locator('#wavingflag--mode-xy').dispatchEvent('click')
  await expect.poll(code).toContain('<WavingFlag mode="xy" />')
  await page.locator('#wavingflag--docs').dispatchEvent('click')
  await page.locator('#wavingflag--mode-diagonal').dispatchEvent('click')
  await expect.poll(code).toContain('<WavingFlag mode="diagonal" />')
})

test('the useLiquids table has both arguments and every option', async () => {
  const page = await open(docs('useliquids'))
  const names = page.locator('.docblock-argstable-body td:first-child')
  await expect
    .poll(() => names.allTextContents())
    .toEqual(
      expect.arrayContaining(['root*', 'select*', 'mode', 'flow[0]', 'align', 'opacity', 'glow', 'onError']),
    )
})

test('controls that a story’s own material overrules are hidden', async () => {
  const page = await open('?path=/story/wavingflag--mode-x', 1000, 400)
  const control = (name: string) => page.locator(`[type=range][id*=${name}]`)
  for (const story of ['satin', 'toon', 'artists-banner']) {
    await control('roughness').waitFor()
    await page.locator(`#wavingflag--${story}`).click()
    await control('roughness').waitFor({ state: 'detached' })
    await control('amplitude').waitFor()
    expect(await control('roughness').count()).toBe(0)
    await page.locator('#wavingflag--mode-x').click()
  }
})

test('typing changes the text on the flag', async () => {
  const page = await open('iframe.html?id=recipes--live-text', 300, 200)
  const whitePixels = async () =>
    page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(300, 200).getContext('2d')!
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0)
        // Above the box.
        const { data } = context.getImageData(0, 0, 300, 140)
        return data.filter((red, i) => i % 4 === 0 && red > 200).length
      },
      [...(await page.screenshot())],
    )
  await page.locator('canvas').waitFor()
  await expect.poll(whitePixels).toBeGreaterThan(500)
  await page.getByLabel('Text on the flag').fill('.')
  await expect.poll(whitePixels).toSatisfy((count: number) => count > 10 && count < 200)
})
