import { chromium, type Page } from 'playwright'
import { afterAll, afterEach, expect, inject } from 'vitest'
import { launchOptions } from '../../tools/chromium.js'

const home = inject('storybookUrl')
const browser = await chromium.launch(launchOptions())
const errors: string[] = []

afterEach(async () => {
  for (const context of browser.contexts()) await context.close()
  expect(errors.splice(0)).toEqual([])
})
afterAll(() => browser.close())

/** A page of the built Storybook. It closes after the test, which fails if the page threw. */
export async function open(
  path: string,
  width = 760,
  height = 400,
  hasTouch = false,
  script = '',
): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  page.setDefaultTimeout(120_000)
  page.on('pageerror', (error) => errors.push(`${error}`))
  if (script) await page.addInitScript(script)
  await page.goto(home + path)
  return page
}

/** The red, green and blue of each pixel that the page shows in a rectangle. */
export async function pixelsOf(
  page: Page,
  clip: Record<'x' | 'y' | 'width' | 'height', number>,
): Promise<number[][]> {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      const { data } = context.getImageData(0, 0, image.width, image.height)
      return Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)])
    },
    [...(await page.screenshot({ clip }))],
  )
}
