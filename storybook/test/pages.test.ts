import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { StoryIndex } from 'storybook/internal/types'
import { expect, test } from 'vitest'
import { CODE_WRITTEN } from '../config/codePanel/event.ts'
import { open, pixelsOf } from './open.ts'
import { ownMembers } from './typeErrors.ts'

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

test('a recipe opens on its code', async () => {
  const page = await open('?path=/story/recipes--live-text', 1000, 300)
  await page.getByRole('tab', { name: 'Code', selected: true }).waitFor()
  await expect.poll(() => page.locator('pre.prismjs:visible').textContent()).toContain('function LiveText')
})

test('the introduction gives the README’s commands to install the kit', async () => {
  const commands = readFileSync(join(import.meta.dirname, '../../README.md'), 'utf8').match(
    /^npm install .*/gm,
  )!
  const page = await open(docs('introduction'), 400, 100)
  for (const command of commands) await page.locator('pre.prismjs', { hasText: command }).waitFor()
})

test('every table has a row for each prop of its type, and no other', async () => {
  const page = await open('index.json')
  const { entries } = JSON.parse(await page.locator('pre').innerText()) as StoryIndex
  const titles = Object.values(entries)
    .filter(({ type, title }) => type === 'docs' && !['Introduction', 'Recipes'].includes(title))
    .map(({ title }) => title)
  expect(titles.length).toBeGreaterThan(10)
  const hookTypes: Record<string, string> = {
    useLiquids: 'LevelLiquidOptions',
    useQuakeWaterTexture: 'QuakeWaterTextureOptions',
  }
  const members = ownMembers(titles.map((title) => hookTypes[title] ?? `${title}Props`))

  for (const [i, title] of titles.entries()) {
    const page = await open(docs(title.toLowerCase()), 760, 60)
    const rows = page.locator(
      '#storybook-docs .docblock-argstable-body tr:has(td:nth-child(3)) td:first-child',
    )
    await rows.first().waitFor()
    const names = new Set((await rows.allTextContents()).map((text) => /\w+/.exec(text)![0]))
    expect(names, title).toEqual(
      new Set([...members[i], ...(title === 'useLiquids' ? ['root', 'select'] : [])]),
    )
    await page.close()
  }
})

test.each([
  ['wavingflag--satin', ['roughness', 'shading'], ['width', 'pin']],
  ['wavingflag--toon', ['roughness', 'wall', 'pin'], ['width']],
  ['wavingflag--artists-banner', ['roughness', 'segments'], ['width']],
  ['quakewater--torus-knot', ['width', 'height', 'tileSize'], ['roughness']],
  ['quakewater--lit', ['width', 'height'], ['tileSize']],
  ['quakewater--relief', ['width', 'height'], ['tileSize']],
  ['quakewater--level', ['width', 'height'], ['tileSize']],
])('%s overrules %s, and offers no control for them', async (id, overruled, offered) => {
  const page = await open(`?path=/story/${id}&nav=0&args=paused:true`, 700, 200)
  const control = (name: string) =>
    page.locator(
      `.docblock-argstable-body tr:has(td:first-child :text-is("${name}")) :is(input, select, button)`,
    )
  for (const name of offered) await control(name).first().waitFor({ state: 'attached' })
  for (const name of overruled) expect(await control(name).count(), name).toBe(0)
})

test.each(['flagpole--raised', 'wavingflags--street'])('%s can lose its finial', async (id) => {
  const page = await open(`?path=/story/${id}&nav=0`, 700, 300)
  await page.locator('[type=checkbox][name=hasFinial]').dispatchEvent('click')
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect
    .poll(async () => (await page.locator('pre.prismjs').textContent())!.match(/\w*finial[^\s>]*/gi))
    .toEqual(['finial={false}'])
})

test('the controls start from the values that an example gives its tag', async () => {
  const page = await open('?path=/story/clothflag--runner&nav=0', 700, 200)
  expect(await page.locator('[type=range][id*=weight]').inputValue()).toBe('20')
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect
    .poll(() => page.locator('pre.prismjs').textContent())
    .toContain('<Game gameSpeed={gameSpeed} />')
})

test.each([
  ['the panel', '?path=/story/wavingflag--picture&nav=0'],
  ['a docs page', docs('clothflag')],
])('after Reset in %s, the same file can be picked again', async (_, path) => {
  const page = await open(path, 760, 300)
  const input = page.locator('[type=file][name=map]')
  // A browser reports no change if the file that is picked is the one that the input holds.
  const heldFiles = () => input.evaluate(({ files }: HTMLInputElement) => files!.length)
  await input.setInputFiles(picture)
  expect(await heldFiles()).toBe(1)
  await page.getByRole('button', { name: 'Reset controls' }).click()
  await expect.poll(heldFiles).toBe(0)
})

test.each(['clothflag--runner', 'recipes--live-text'])(
  'the note about WebGPU covers nothing of %s',
  async (id) => {
    const noWebGPU = 'delete Navigator.prototype.gpu'
    const page = await open(`iframe.html?id=${id}&globals=renderer:webgpu`, 390, 240, false, noWebGPU)
    const note = (await page.getByText('This browser has no WebGPU').boundingBox())!
    const control = (await page.locator('#storybook-root input').boundingBox())!
    expect(note.y).toBeGreaterThanOrEqual(control.y + control.height)
    expect(note.y + note.height).toBeLessThanOrEqual(240)
  },
)

test('each flag of the table lies in its own cell, also after scrolling past rows of other heights', async () => {
  const page = await open('iframe.html?id=recipes--medal-table', 360, 240)
  await page.locator('canvas').waitFor()
  expect(await page.locator('main tbody tr').count()).toBe(200)
  // Both flags are mostly red, and those of their neighbours are not.
  for (const country of ['Albania', 'Samoa']) {
    const cell = page.locator(`tr:has(:text-is("${country}")) td > div`)
    await cell.evaluate((element) => element.scrollIntoView({ block: 'center' }))
    const redShare = async () => {
      const pixels = await pixelsOf(page, (await cell.boundingBox())!)
      return pixels.filter(([red, green]) => red > 130 && green < 60).length / pixels.length
    }
    await expect.poll(redShare, { message: country }).toBeGreaterThan(0.4)
  }
})

test('typing changes the text on the flag', async () => {
  const page = await open('iframe.html?id=recipes--live-text', 300, 200)
  const aboveTheBox = { x: 0, y: 0, width: 300, height: 140 }
  const whitePixels = async () => (await pixelsOf(page, aboveTheBox)).filter(([red]) => red > 200).length
  await page.locator('canvas').waitFor()
  await expect.poll(whitePixels).toBeGreaterThan(500)
  await page.getByLabel('Text on the flag').fill('.')
  await expect.poll(whitePixels).toSatisfy((count: number) => count > 10 && count < 200)
})
