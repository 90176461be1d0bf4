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
export async function open(path: string, width = 760, height = 400, hasTouch = false): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  page.setDefaultTimeout(120_000)
  page.on('pageerror', (error) => errors.push(`${error}`))
  await page.goto(home + path)
  return page
}
