import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { writeQuery } from '../../src/studio/link/format.js'
import { download } from '../support/files.js'
import { CRIMSON, decode, difference, look, shareOf } from '../support/pixels.js'
import { decodeVideo } from '../support/video.js'
import { button, expectText, show, tune, setUpBrowser } from '../support/visit.js'

const newPage = setUpBrowser()

/** The step from the last frame to the first must be like any other: no jump, and no frame twice. */
function expectSeamless(frames: number[][]): void {
  const steps = frames.slice(1).map((frame, i) => difference(frame, frames[i]))
  const seam = difference(frames.at(-1)!, frames[0])
  expect(Math.min(...steps)).toBeGreaterThan(0.3)
  expect(seam).toBeGreaterThan(0.6 * Math.min(...steps))
  expect(seam).toBeLessThan(1.3 * Math.max(...steps))
  expect(difference(frames[frames.length >> 1], frames[0])).toBeGreaterThan(1.3 * Math.max(...steps))
}

/** Collects each value that the progress bar takes. */
const watchProgress = (page: Page) =>
  page.evaluateHandle(() => {
    const values = new Set<number>()
    new MutationObserver(() =>
      document.querySelectorAll('progress').forEach((bar) => values.add(bar.value)),
    ).observe(document.body, { subtree: true, childList: true, attributes: true })
    return values
  })

test('a flag is saved as a PNG and as a seamless loop, with progress', async () => {
  const page = await show(
    await newPage(),
    `#/flag?${writeQuery({ picture: 'crest', props: { speed: -1.5, amplitude: 0.2 } })}`,
  )
  const shown = await look(page)
  expect(shareOf(shown, CRIMSON)).toBeGreaterThan(0.05)

  const png = await download(page, 'Save PNG')
  expect(png.name).toBe('sinekit-flag.png')
  expect(difference(await decode(page, png.bytes), shown)).toBeLessThan(1)

  const progress = await watchProgress(page)
  const video = await download(page, 'Save loop')
  const values = await progress.evaluate((seen) => [...seen])
  expect(values.length).toBeGreaterThan(2)
  expect(values).toEqual(values.toSorted((a, b) => a - b))
  await expectText(page, '.notice').toBe('Loop of 0.67 s saved.')

  expect(video.name).toMatch(/^sinekit-flag\.(mp4|webm)$/)
  const { seconds, frames } = await decodeVideo(page, video.bytes)
  expect(seconds).toBeCloseTo(1 / 1.5, 1)
  expect(frames).toHaveLength(20)
  expect(difference(frames[0], shown)).toBeLessThan(6)
  expectSeamless(frames)
})

test('a browser with no H.264 encoder saves the loop as WebM', async () => {
  const page = await newPage()
  await page.addInitScript(() => {
    const isSupported = VideoEncoder.isConfigSupported.bind(VideoEncoder)
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('avc') ? { supported: false, config } : isSupported(config)
  })
  await show(page, `#/flag?${writeQuery({ picture: 'crest', props: { speed: 2, amplitude: 0.2 } })}`)
  const video = await download(page, 'Save loop')
  expect(video.name).toBe('sinekit-flag.webm')
  const { frames } = await decodeVideo(page, video.bytes)
  expect(frames).toHaveLength(15)
  expectSeamless(frames)
})

test('flowing water loops too, speed 0 is explained, and a recording can be cancelled', async () => {
  const props = { speed: 0.75, flow: [0, 0.7] as const, tileSize: 4 }
  const page = await show(await newPage(), `#/water?${writeQuery({ picture: 'mosaic', props })}`)
  const video = await download(page, 'Save loop')
  await expectText(page, '.notice').toContain('Its flow is [0, 0.75]')
  const { frames } = await decodeVideo(page, video.bytes)
  expect(frames).toHaveLength(40)
  expectSeamless(frames)

  await tune(page, 'QuakeWater.speed', 0)
  await button(page, 'Save loop').click()
  await expectText(page, '.notice').toContain('At speed 0 the wave stands still')

  await tune(page, 'QuakeWater.speed', 0.02)
  await button(page, 'Save loop').click()
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value').then(Number)).toBeGreaterThan(0)
  await button(page, 'Cancel').click()
  await expectText(page, '.notice').toBe('Recording cancelled.')
  await page.getByRole('progressbar').waitFor({ state: 'detached' })
})
