import { expect, test } from 'vitest'
import { countries, searchCountries } from '../../src/world/countries.js'
import { flagUrl } from '../../src/world/flagUrl.js'
import { fitGrid } from '../../src/world/grid.js'

const codes = (text: string) => searchCountries(text).map(({ code }) => code)

test('every entry has its picture', () => {
  expect(countries).toHaveLength(271)
  expect(new Set(countries.map(({ code }) => flagUrl(code)).filter(Boolean)).size).toBe(271)
})

test('searches names, capitals, continents and codes, whatever the case and accents', () => {
  expect(codes(' JAPAN ')).toEqual(['jp'])
  expect(codes('bogota')).toEqual(['co'])
  expect(codes('Bogotá')).toEqual(['co'])
  expect(codes('oceania')).toContain('nz')
  expect(codes('jp')).toEqual(['jp'])
  expect(codes('.*')).toEqual([])
})

test.each([1, 2, 7, 271])('%i cells stay within the area', (count) => {
  for (const [width, height] of [
    [1200, 500],
    [300, 600],
  ]) {
    const { cell, centreOf } = fitGrid(count, width, height)
    expect(cell).toBeGreaterThan(20)
    for (let i = 0; i < count; i++) {
      const [x, y] = centreOf(i)
      expect(Math.abs(x) + cell / 2).toBeLessThanOrEqual(width / 2 + 1e-6)
      expect(Math.abs(y) + (cell * 0.75) / 2).toBeLessThanOrEqual(height / 2 + 1e-6)
    }
  }
})
