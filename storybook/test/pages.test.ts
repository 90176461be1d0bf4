import { chromium, type Page } from 'playwright'
import { afterAll, afterEach, expect, inject, test } from 'vitest'
import { launchOptions } from '../../tools/chromium.js'

const home = inject('storybookUrl')
const browser = await chromium.launch(launchOptions())
const errors: string[] = []

afterEach(async () => {
  for (const context of browser.contexts()) await context.close()
  expect(errors.splice(0)).toEqual([])
})
afterAll(() => browser.close())

async function open(path: string, width = 760, height = 400): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  page.setDefaultTimeout(120_000)
  page.on('pageerror', (error) => errors.push(`${error}`))
  await page.goto(home + path)
  return page
}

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
    .toEqual(['map="your-picture.png"', 'backMap="your-back-picture.png"'])
})

test.each(['introduction', 'wavingflag', 'usequakewatertexture'])('%s fits a phone', async (name) => {
  const page = await open(docs(name), 360, 300)
  await page.locator('#storybook-docs :is(.docblock-argstable, pre)').first().waitFor()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test('Force field looks the same under both renderers', async () => {
  const pictures: number[][] = []
  for (const renderer of ['webgl', 'webgpu']) {
    const query = `id=usequakewatertexture--force-field&args=time:0&globals=renderer:${renderer}`
    const page = await open(`iframe.html?${query}`, 360, 240)
    const look = async () =>
      page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(90, 60).getContext('2d')!
          context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 90, 60)
          return [...context.getImageData(0, 0, 90, 60).data]
        },
        [...(await page.screenshot())],
      )
    const isCyan = (red: number, i: number, all: number[]) => i % 4 === 0 && all[i + 1] - red > 80
    await expect.poll(async () => (await look()).filter(isCyan).length).toBeGreaterThan(50)
    pictures.push(await look())
    await page.close()
  }
  const [webgl, webgpu] = pictures
  const differing = webgl.filter((byte, i) => Math.abs(byte - webgpu[i]) > 20)
  expect(differing.length / webgl.length).toBeLessThan(0.02)
})
