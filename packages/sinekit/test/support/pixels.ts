import { expect } from 'vitest'

export function pixelAt({ data, width }, x, y) {
  const i = (y * width + x) * 4
  return [data[i], data[i + 1], data[i + 2], data[i + 3]]
}

function distance(a, b, i) {
  let largest = 0
  for (let at = i; at < i + 4; at++) largest = Math.max(largest, Math.abs(a[at] - (b ? b[at] : 0)))
  return largest
}

/** How many pixels differ from `empty`, or from clear. */
export function covered({ data }, empty) {
  const background = empty?.data
  let count = 0
  for (let i = 0; i < data.length; i += 4) if (distance(data, background, i) > 2) count++
  return count
}

/** Of the pixels that either image covers, the share that agree. */
export function agreement({ data: a }, { data: b }, { empty, tolerance = 4 } = {}) {
  const background = empty?.data
  let either = 0
  let agreed = 0
  for (let i = 0; i < a.length; i += 4) {
    if (distance(a, background, i) <= 2 && distance(b, background, i) <= 2) continue
    either++
    if (distance(a, b, i) <= tolerance) agreed++
  }
  expect(either, 'pixels covered').toBeGreaterThan(500)
  return agreed / either
}

export const expectAlike = (a, b, options) => expect(agreement(a, b, options)).toBeGreaterThan(0.99)
export const expectUnlike = (a, b, options) => expect(agreement(a, b, options)).toBeLessThan(0.9)

export function expectSameBytes(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height])
  const expected = b.data
  expect(
    a.data.findIndex((byte, i) => byte !== expected[i]),
    'first byte that differs',
  ).toBe(-1)
}

export function expectColor(actual, expected, tolerance = 1) {
  const error = Math.max(...expected.map((value, i) => Math.abs(value - actual[i])))
  expect(error, `[${actual}] should be [${expected}]`).toBeLessThanOrEqual(tolerance)
}

/** The box around all that is drawn. */
export function extent({ data, width }) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0]
  for (let i = 0; i < data.length / 4; i++) {
    if (!data[i * 4 + 3]) continue
    const [x, y] = [i % width, Math.floor(i / width)]
    ;[left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ]
  }
  return { left, top, width: right - left, height: bottom - top }
}

/** The colours at the middle of each quarter of what is drawn, in reading order. */
export function quarterColors(image, { left, top, width, height } = extent(image)) {
  return [0, 1, 2, 3].map((i) =>
    pixelAt(
      image,
      Math.floor(left + width * (0.25 + (i % 2) / 2)),
      Math.floor(top + height * (0.25 + (i >> 1) / 2)),
    ),
  )
}
