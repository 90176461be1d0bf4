import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright'
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { launchOptions } from '../../../../tools/chromium.js'

export const home = inject('showcaseUrl')

/** From fiber's own clock, and from the software renderer. */
const NOT_OURS = /THREE\.Clock|GL Driver Message.*GPU stall/

/** Gives a file one browser. Each test fails on any error, warning or request that leaves the app's path. */
export function setUpBrowser(extraArguments: string[] = []) {
  let browser: Browser
  const complaints: string[] = []

  beforeAll(async () => {
    const options = launchOptions()
    browser = await chromium.launch({ ...options, args: [...options.args, ...extraArguments] })
  })
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close()
    expect(complaints.splice(0)).toEqual([])
  })
  afterAll(() => browser.close())

  return async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({
      viewport: { width: 760, height: 480 },
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    })
    page.setDefaultTimeout(120_000)
    page.on('pageerror', (error) => complaints.push(`${error}`))
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type()) && !NOT_OURS.test(message.text()))
        complaints.push(message.text())
    })
    page.on('request', (request) => {
      const url = request.url()
      if (!/^(blob|data):/.test(url) && !url.startsWith(home)) complaints.push(`requested ${url}`)
    })
    return page
  }
}

export const drawn = (page: Page) => page.locator('.stage[aria-busy=false]').waitFor()

export async function show(page: Page, route: string): Promise<Page> {
  await page.goto(new URL(route, home).href)
  await drawn(page)
  return page
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** The Keep's panel starts closed on a small screen. */
export const openPanel = (page: Page) => page.getByText('Tune the scene').click()

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText())

export const expectText = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).textContent())

/** Types into a leva number field, named as `Folder.prop`. */
export async function tune(page: Page, path: string, value: number): Promise<void> {
  const field = page.locator(`[id="${path}"]`)
  await field.fill(`${value}`)
  await field.press('Enter')
}

export const nextFrames = (page: Page, count: number) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame)
  }, count)
