import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { writeQuery } from '../../src/studio/link/format.js'
import { download } from '../support/files.js'
import { decodeGif } from '../support/gif.js'
import { CRIMSON, decode, difference, look, shareOf } from '../support/pixels.js'
import { decodeVideo } from '../support/video.js'
import { button, drawn, expectText, show, tune, setUpBrowser } from '../support/visit.js'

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
    `#/flag?${writeQuery({ picture: 'crest', props: { speed: -1.5, amplitude: 0.2 }, size: '320x240' })}`,
  )
  const png = await download(page, 'Save PNG')
  expect(png.name).toBe('sinekit-flag.png')
  expect([png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual([320, 240])
  const shown = await decode(page, png.bytes)
  expect(shareOf(shown, CRIMSON)).toBeGreaterThan(0.1)

  const progress = await watchProgress(page)
  const video = await download(page, 'Save video')
  const values = await progress.evaluate((seen) => [...seen])
  expect(values.length).toBeGreaterThan(1)
  expect(values).toEqual(values.toSorted((a, b) => a - b))
  await expectText(page, '.notice').toContain(`Saved ${video.name}: a loop of 0.67 s`)

  expect(video.name).toMatch(/^sinekit-flag\.(mp4|webm)$/)
  const { seconds, frames } = await decodeVideo(page, video.bytes)
  expect(seconds).toBeCloseTo(1 / 1.5, 1)
  expect(frames).toHaveLength(20)
  expect(difference(frames[0], shown)).toBeLessThan(6)
  expectSeamless(frames)
})

test('files show what the preview shows after a zoom, even a faint flag, and Reset restores the view', async () => {
  const page = await show(await newPage(), '#/flag')
  await expect.poll(async () => shareOf(await look(page), CRIMSON)).toBeGreaterThan(0.05)
  const atFirst = await look(page)
  await page.locator('.stage [tabindex]').press('ArrowLeft')
  await page.locator('canvas').hover()
  for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, -100)
  await expect.poll(async () => difference(await look(page), atFirst)).toBeGreaterThan(5)

  const settings = { picture: 'crest', props: { speed: 2 }, size: '128x128' } as const
  await show(page, `#/flag?${writeQuery(settings)}`)
  await expectText(page, 'pre').toContain('speed={2}')
  const png = await decode(page, (await download(page, 'Save PNG')).bytes)
  const gif = await decodeGif(page, (await download(page, 'Save GIF')).bytes)
  const { width, height } = (await page.locator('canvas').boundingBox())!
  expect(width).toBeCloseTo(height, 0)
  const seen = await look(page)
  expect(difference(png, seen)).toBeLessThan(3)
  expect(difference(gif.frames[0], seen)).toBeLessThan(3)

  await button(page, 'See-through').click()
  await tune(page, 'WavingFlag.opacity', 0.45)
  await expectText(page, 'pre').toContain('opacity={0.45}')
  const coverOf = (pixels: number[]) => pixels.reduce((sum, value, i) => sum + (i % 4 === 3 ? value : 0), 0)
  const faintPng = await decode(page, (await download(page, 'Save PNG')).bytes)
  const faintGif = await decodeGif(page, (await download(page, 'Save GIF')).bytes)
  expect(coverOf(faintGif.frames[0]) / coverOf(faintPng)).toBeCloseTo(1, 1)
  await expectText(page, '.notice').toContain('a pattern of dots')

  await button(page, 'Reset').click()
  await expect.poll(async () => difference(await look(page), atFirst)).toBeLessThan(1)
})

test('a browser with no H.264 encoder saves the loop as WebM, which can be see-through', async () => {
  const page = await newPage()
  await page.addInitScript(() => {
    const isSupported = VideoEncoder.isConfigSupported.bind(VideoEncoder)
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('avc') ? { supported: false, config } : isSupported(config)
  })
  await show(
    page,
    `#/flag?${writeQuery({ picture: 'crest', props: { speed: 2, amplitude: 0.2 }, size: '320x240' })}`,
  )
  const video = await download(page, 'Save video')
  expect(video.name).toBe('sinekit-flag.webm')
  const { frames } = await decodeVideo(page, video.bytes)
  expect(frames).toHaveLength(15)
  expectSeamless(frames)

  await button(page, 'See-through').click()
  const clear = await decodeVideo(page, (await download(page, 'Save video')).bytes)
  await expectText(page, '.notice').toContain('Safari plays a see-through WebM as opaque.')
  expect(clear.frames[0][3]).toBeLessThan(8)
  expect(shareOf(clear.frames[0], CRIMSON)).toBeGreaterThan(0.1)
})

test('flowing water loops too, speed 0 is explained, and a recording lasts until it is cancelled', async () => {
  const props = { speed: 0.75, flow: [0, 0.7] as const, tileSize: 4 }
  const page = await show(
    await newPage(),
    `#/water?${writeQuery({ picture: 'mosaic', props, size: '128x128' })}`,
  )
  const video = await download(page, 'Save video')
  await expectText(page, '.notice').toContain('Its flow is [0, 0.75]')
  const { frames } = await decodeVideo(page, video.bytes)
  expect(frames).toHaveLength(40)
  expectSeamless(frames)

  await page.locator('[id="QuakeWater.edges"]').selectOption({ label: 'clamp' })
  await expectText(page, 'pre').toContain('edges="clamp"')
  const saved = page.waitForEvent('download')
  // In one task, so that the view is left while the recording runs.
  await button(page, 'Save video').evaluate((save: HTMLElement) => {
    save.click()
    location.hash = '#/how'
  })
  await saved
  await page.goBack()
  await drawn(page)
  await expectText(page, '.notice').toMatch(/a loop of 1.33 s, [\d.]+ MB.$/)

  await tune(page, 'QuakeWater.speed', 0)
  await expectText(page, 'pre').toContain('speed={0}')
  await button(page, 'Save video').click()
  await expectText(page, '.notice').toContain('At speed 0 the wave stands still')

  await tune(page, 'QuakeWater.speed', 0.02)
  await expectText(page, 'pre').toContain('speed={0.02}')
  await button(page, 'Save video').click()
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value').then(Number)).toBeGreaterThan(0)
  const mayClose = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))
  expect(await mayClose()).toBe(false)
  await page.getByRole('link', { name: 'Flag' }).click()
  await expectText(page, 'pre').toContain('WavingFlag')
  await button(page, 'Cancel').click()
  await expectText(page, '.notice').toBe('Recording cancelled.')
  await page.getByRole('progressbar').waitFor({ state: 'detached' })
  await expect.poll(mayClose).toBe(true)
})

test('a double click saves one GIF, of gusts or of simulated cloth, that loops on the chosen backdrop', async () => {
  const page = await show(await newPage(), '#/flag')
  const names: string[] = []
  page.on('download', (file) => names.push(file.suggestedFilename()))
  const saveGif = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save GIF').dblclick()])
    const gif = await decodeGif(page, await readFile(await file.path()))
    expect(gif).toMatchObject({ width: 128, height: 128, repeats: 'Infinity' })
    expect(shareOf(gif.frames[0], CRIMSON)).toBeGreaterThan(0.05)
    const steps = gif.frames.slice(1).map((frame, i) => difference(frame, gif.frames[i]))
    expect(Math.min(...steps)).toBeGreaterThan(0)
    expect(difference(gif.frames.at(-1)!, gif.frames[0])).toBeLessThan(1.3 * Math.max(...steps))
    return gif
  }
  await page.getByLabel('Size of the saved file').selectOption('128x128')
  await button(page, 'Strong gusts').click()
  await button(page, 'See-through').click()
  const gusty = await saveGif()
  expect(gusty.seconds).toBeCloseTo(4.8)
  expect(gusty.frames.map((frame) => frame[3])).toEqual(Array(120).fill(0))
  // A wave lasts 40 frames, so frames that far apart differ only in their wind. The lull is in the middle.
  const spread = (frame: number) =>
    gusty.frames[frame].filter((value, i) => i % 4 === 3 && value > 128).length
  expect(spread(60) / spread(20)).toBeLessThan(0.9)
  expect(spread(112) / spread(32)).toBeGreaterThan(0.9)

  await button(page, 'Cloth you can touch').click()
  await page.getByRole('group', { name: 'Backdrop' }).getByLabel('Colour').fill('#00ff00')
  const cloth = await saveGif()
  expect(cloth.seconds).toBeGreaterThan(2)
  expect(cloth.frames.at(-1)!.slice(0, 4)).toEqual([0, 255, 0, 255])
  expect(names).toEqual(['sinekit-flag.gif', 'sinekit-flag.gif'])
})
