import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { download } from '../support/files.js'
import { button, nextFrames, setUpBrowser, show, tune } from '../support/visit.js'

const newPage = setUpBrowser()

const pixelRatio = (page: Page) =>
  page.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth)

/** The monitor gives its verdict after 20 slow frames. */
const MANY_FRAMES = 24

test('a slow device gets fewer pixels only while it animates, and saves files of the same size', async () => {
  const page = await newPage({ viewport: { width: 480, height: 400 }, deviceScaleFactor: 2 })
  // A clock that runs fast makes frames look slow on any machine.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance)
    performance.now = () => now() * 20
  })
  await show(page, '#/water')
  const redraw = async () => {
    for (let i = 0; i < MANY_FRAMES; i++) {
      await tune(page, 'QuakeWater.phase', i / 100)
      await nextFrames(page, 3)
    }
  }
  const savedSize = async () => (await download(page, 'Save PNG')).bytes.subarray(16, 24)
  const size = await savedSize()

  // It plays, but nothing moves, so it draws only on demand.
  await tune(page, 'QuakeWater.speed', 0)
  await button(page, 'Play').click()
  await redraw()
  expect(await pixelRatio(page)).toBeCloseTo(2, 1)

  await tune(page, 'QuakeWater.speed', 1)
  await expect.poll(() => pixelRatio(page)).toBeCloseTo(1, 1)
  expect(await savedSize()).toEqual(size)
  expect(await pixelRatio(page)).toBeCloseTo(1, 1)
})
