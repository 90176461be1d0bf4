import { expect, test } from 'vitest'
import { difference, look, shareOf, type Rgb } from '../support/pixels.js'
import { button, drawn, expectText, home, setUpBrowser, show } from '../support/visit.js'

const newPage = setUpBrowser()

/** Within reach of the blank cloth's grey, and out of reach of the dark wall. */
const BLANK: Rgb = [110, 105, 135]
const RED: Rgb = [255, 0, 0]
const svg = (body: string) => ({ contentType: 'image/svg+xml', body })
const redFlag = svg(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0" fill="red"/></svg>',
)

test('a close-up is blank while its file loads and when it fails, and fits a short screen', async () => {
  const page = await newPage({ viewport: { width: 760, height: 300 } })
  let release!: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/assets/*.svg', async (route) => {
    const url = route.request().url()
    if (url.includes('/br-')) await released
    await route.fulfill(url.includes('/jp-') ? svg('damaged') : redFlag)
  })
  // A screenshot would miss a white flag that lasts a frame or two, so this looks after every frame.
  await page.addInitScript(() => {
    const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
    const request = requestAnimationFrame
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        draw(now)
        const canvas = document.querySelector('canvas')
        if (!canvas || !document.querySelector('.caption strong:not(:empty)')) return
        probe.clearRect(0, 0, 1, 1)
        probe.drawImage(canvas, canvas.width / 2, canvas.height / 2, 1, 1, 0, 0, 1, 1)
        if (probe.getImageData(0, 0, 1, 1).data[1] > 180) console.error('The close-up was white.')
      })
  })
  await show(page, '#/world')
  const shown = async () => {
    const pixels = await look(page)
    const [red, blank] = [RED, BLANK].map((color) => shareOf(pixels, color))
    return { red: red > 0, blank: blank > 0.05 }
  }
  const search = page.getByRole('searchbox')

  await search.fill('Portugal')
  await expect.poll(async () => (await shown()).red).toBe(true)
  const pixels = await look(page)
  const edgeRows = [...pixels.slice(0, 96 * 4), ...pixels.slice(-96 * 4)]
  expect(shareOf(edgeRows, RED)).toBe(0)

  await search.fill('Brazil')
  await expect.poll(shown).toEqual({ red: false, blank: true })
  release()
  await expect.poll(async () => (await shown()).red).toBe(true)

  await search.fill('Japan')
  await expectText(page, '.caption').toContain('Its flag did not load')
  await expect.poll(shown).toEqual({ red: false, blank: true })
})

test('the wall’s flags are blank until they load, and those that fail are tried again', async () => {
  const page = await newPage({ viewport: { width: 480, height: 400 } })
  let release!: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  let isMended = false
  await page.route('**/assets/*.svg', async (route) => {
    await released
    await route.fulfill(/\/k[pr]-/.test(route.request().url()) && !isMended ? svg('damaged') : redFlag)
  })
  await show(page, '#/world')
  /** Whether each half of the wall is mostly blank flags or mostly red ones. */
  const halves = async () => {
    const pixels = await look(page)
    return [0, 1].map((side) => {
      const half = pixels.filter((_, i) => Math.floor(i / 4 / 48) % 2 === side)
      return shareOf(half, RED) > 0.15 ? 'red' : shareOf(half, BLANK) > 0.15 ? 'blank' : 'empty'
    })
  }
  await expect.poll(halves).toEqual(['blank', 'blank'])
  const search = page.getByRole('searchbox')
  await search.fill('Oceania')
  await expect.poll(halves).toEqual(['blank', 'blank'])
  release()
  await expect.poll(halves).toEqual(['red', 'red'])

  // The left flag is then a close-up, which loads its file by itself.
  await search.fill('Korea')
  await search.press('Enter')
  await expectText(page, '.caption').toContain('Its flag did not load')
  await expect.poll(halves).toEqual(['blank', 'blank'])
  isMended = true
  await expect.poll(halves).toEqual(['red', 'red'])
  await expectText(page, '.caption').toBe('North KoreaPyongyang · Asia')
})

test.each(['', '#/dive'])('the paused view at "%s" comes back with a lost context', async (route) => {
  const page = await show(await newPage({ viewport: { width: 320, height: 420 } }), route)
  const before = await look(page)
  await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const event = (name: string) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }))
    const context = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!
    context.loseContext()
    await event('webglcontextlost')
    context.restoreContext()
    await event('webglcontextrestored')
  })
  await expect.poll(async () => difference(await look(page), before)).toBeLessThan(0.5)
})

test('a view that fails to load says so, and leaves the others in reach', async () => {
  const page = await newPage()
  // The failure is logged, as it should be.
  page.removeAllListeners('console')
  await page.route('**/World-*.js', (route) => route.abort())
  await page.goto(`${home}#/world`)
  await expectText(page, '[role=alert]').toContain('This view did not load')
  await page.getByRole('link', { name: 'How it works' }).click()
  await page.getByLabel('The warped tile').waitFor()

  await page.goBack()
  await page.unrouteAll()
  await button(page, 'Reload').click()
  await drawn(page)
})

test('a view outlives a change of its query, which its own tab leaves alone', async () => {
  const page = await newPage()
  await page.goto(`${home}#/how`)
  await button(page, 'quake').click()
  await page.goto(`${home}#/how?kept`)
  await page.getByRole('link', { name: 'How it works' }).click()
  expect(page.url()).toBe(`${home}#/how?kept`)
  expect(await button(page, 'quake').getAttribute('aria-pressed')).toBe('true')
})
