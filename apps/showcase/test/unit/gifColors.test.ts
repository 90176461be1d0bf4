import { expect, test } from 'vitest'
import { dither } from '../../src/studio/saving/dither.js'
import { paletteOf } from '../../src/studio/saving/palette.js'

const SIDE = 256

/** Each pixel as a GIF shows it, or `undefined` where it is clear. */
function throughGif(paint: (x: number, y: number) => number[], colors = 255) {
  const pixels = Array.from({ length: SIDE ** 2 }, (_, i) => paint(i % SIDE, Math.floor(i / SIDE)))
  const data = new Uint8ClampedArray(pixels.flat())
  const palette = paletteOf(data, colors)
  expect(palette.length).toBeLessThanOrEqual(colors)
  return Array.from(dither({ data, width: SIDE, height: SIDE }, palette), (index) => palette.at(index))
}

test('a picture with few colours keeps each of them', () => {
  const dusk = (x: number) => [33 + (x >> 3), 29 + (x >> 3), 54 + (x >> 2)]
  const row = throughGif((x) => [...dusk(x), 255]).slice(0, SIDE)
  expect(row).toEqual(row.map((_, x) => dusk(x)))
})

test('white cloth stays grey in its folds, beside a picture of many reds', () => {
  const shown = throughGif((x, y) => (y < 128 ? [255 - (x >> 1), 2 * y, 2 * y, 255] : [x, x, x, 255]))
  const tints = shown.slice(128 * SIDE).map((color) => Math.abs(color![0] - color![1]))
  expect(tints.reduce((sum, tint) => sum + tint) / tints.length).toBeLessThan(0.5)
})

test('a gradient with more shades than the palette has no bands', () => {
  const shown = throughGif((_, y) => [y & ~7, y & ~7, y & ~7, 255], 8)
  for (let y = 16; y < SIDE - 24; y += 8) {
    const strip = shown.slice(y * SIDE, (y + 8) * SIDE)
    const mean = strip.reduce((sum, color) => sum + color![0], 0) / strip.length
    expect(Math.abs(mean - y)).toBeLessThan(1)
  }
})

test.each([0, 0.1, 0.45, 0.8, 1])('at opacity %f, that share of the pixels shows', (opacity) => {
  const shown = throughGif(() => [200, 30, 40, 255 * opacity])
  expect(shown.filter(Boolean).length / shown.length).toBeCloseTo(opacity, 1)
})

test('the soft rim of a solid shape stays straight', () => {
  const shown = throughGif((_, y) => [0, 0, 0, [64, 255, 191][y] ?? 0])
  expect(shown.map(Boolean)).toEqual(shown.map((_, i) => i >= SIDE && i < 3 * SIDE))
})
