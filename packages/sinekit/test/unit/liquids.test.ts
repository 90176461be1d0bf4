import { createLiquid, type Liquid } from 'sinekit/core'
import { describe, expect, test } from 'vitest'
import { liquids } from '../support/internals.js'

const range = Array.from({ length: 64 }, (_, i) => i)
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length

describe.each(liquids)('%s', (name) => {
  const { data, width, height } = createLiquid(name)
  const texel = (x: number, y: number) => [...data.subarray(4 * ((y % 64) * 64 + (x % 64))).subarray(0, 4)]
  const texels = range.flatMap((y) => range.map((x) => texel(x, y)))
  const difference = (a: number[], b: number[]) => mean(a.map((channel, i) => Math.abs(channel - b[i])))

  test('is 64 × 64 and opaque', () => {
    expect([width, height, data.length]).toEqual([64, 64, 64 * 64 * 4])
    expect(texels.every(([, , , alpha]) => alpha === 255)).toBe(true)
  })

  test('is the same every time, in bytes of its own', () => {
    const again = createLiquid(name)
    expect(again.data).toEqual(data)
    expect(again.data.buffer).not.toBe(data.buffer)
  })

  test('has a small palette that runs from dark to bright', () => {
    const { size } = new Set(texels.map(String))
    expect(size).toBeGreaterThanOrEqual(8)
    expect(size).toBeLessThanOrEqual(16)
    const light = texels.map((color) => mean(color.slice(0, 3)))
    expect(Math.min(...light)).toBeGreaterThan(0)
    expect(Math.max(...light) - Math.min(...light)).toBeGreaterThan(150)
  })

  test.each([
    ['columns', (line: number, i: number) => texel(line, i)],
    ['rows', (line: number, i: number) => texel(i, line)],
  ])('has no seam: its last and first %s meet as neighbours do', (_, at) => {
    const step = (line: number, by: number) =>
      mean(range.map((i) => difference(at(line, i), at(line + by, i))))
    const inside = range.slice(0, -1).map((line) => step(line, 1))
    expect(step(63, 1)).toBeLessThanOrEqual(Math.max(...inside))
    // Unrelated lines differ by more, so a seam would show above.
    expect(mean(range.map((line) => step(line, 23)))).toBeGreaterThan(step(63, 1))
  })
})

test('no two liquids share a main colour', () => {
  const strongestFirst = liquids.map((name) => {
    const sums = [0, 0, 0, 0]
    createLiquid(name).data.forEach((byte, i) => (sums[i % 4] += byte))
    return [0, 1, 2].sort((a, b) => sums[b] - sums[a]).join()
  })
  expect(new Set(strongestFirst).size).toBe(liquids.length)
})

test('an unknown name throws an error that lists the known ones', () => {
  expect(() => createLiquid('milk' as Liquid)).toThrow(
    'name is "milk", but must be one of "water", "lava", "slime", "portal"',
  )
})
