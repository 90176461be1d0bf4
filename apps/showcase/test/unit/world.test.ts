import { expect, test } from 'vitest'
import { countries } from '../../src/world/countries.js'
import { flagUrl } from '../../src/world/flagUrl.js'
import { fitGrid } from '../../src/world/grid.js'
import { searchCountries } from '../../src/world/search.js'

const codes = (text: string) => searchCountries(text).map(({ code }) => code)

test('every entry has its picture', () => {
  expect(countries).toHaveLength(270)
  expect(new Set(countries.map(({ code }) => flagUrl(code)).filter(Boolean)).size).toBe(270)
})

test('searches names, capitals, continents and codes, whatever the case and accents', () => {
  expect(codes(' JAPAN ')).toEqual(['jp'])
  expect(codes('bogota')).toEqual(['co'])
  expect(codes('Bogotá')).toEqual(['co'])
  expect(codes('oceania')).toContain('nz')
  expect(codes('jp')).toEqual(['jp'])
  expect(codes('.*')).toEqual([])
})

test('every country is the first answer to its own name', () => {
  expect(countries.filter(({ code, name }) => codes(name)[0] !== code)).toEqual([])
})

test('knows short, former and native names, however they are punctuated', () => {
  const firsts = {
    UK: 'gb',
    'U.S.A.': 'us',
    Turkey: 'tr',
    Holland: 'nl',
    'the Netherlands': 'nl',
    Czechia: 'cz',
    'St. Lucia': 'lc',
    'st kitts & nevis': 'kn',
    Deutschland: 'de',
    'Côte d’Ivoire': 'ci',
    'Ivory Coast': 'ci',
    Burma: 'mm',
    日本: 'jp',
    'Guinea Bissau': 'gw',
    'European Union': 'eu',
    'Republic of China': 'tw',
    "People's Republic of China": 'cn',
  }
  for (const [text, code] of Object.entries(firsts)) expect(codes(text)[0], text).toBe(code)
  expect(codes('USA')).toEqual(['us'])
})

test.each([
  ['Republic of Ireland', 'ie'],
  ['Kingdom of Spain', 'es'],
  ['Democratic Republic of Congo', 'cd'],
  ['Bosnia-Herzegovina', 'ba'],
  ['Bosnia an', 'ba'],
  ['Korea, South', 'kr'],
  ['Hongkong', 'hk'],
  ['Newzeal', 'nz'],
  ['Suisse', 'ch'],
  ['Svizzera', 'ch'],
  ['Belgique', 'be'],
  ['South Africa', 'za'],
])('finds "%s" first', (text, code) => expect(codes(text)[0]).toBe(code))

test.each([
  ['Republic of Congo', 'cg'],
  ['Congo Republic', 'cg'],
  ['republic congo', 'cg'],
  ['Republic of Con', 'cg'],
  ['Congo', 'cg'],
  ['French Republic', 'fr'],
  ['Italian Republic', 'it'],
  ['Hellenic Republic', 'gr'],
  ['Swiss Confederation', 'ch'],
  ['Republic of Korea', 'kr'],
  ['Republic of Guinea', 'gn'],
  ['Republic of Angola', 'ao'],
  ['Nige', 'ne'],
])('the closest name to "%s" comes first', (text, code) => expect(codes(text)[0]).toBe(code))

test('lists no placeholder, and shows a capital by its present name but finds it by either', () => {
  expect(codes('Unknown')).toEqual([])
  for (const text of ['Kyiv', 'Kiev']) expect(searchCountries(text)).toMatchObject([{ capital: 'Kyiv' }])
})

test('every word must match, and a joining word may still start a name', () => {
  expect(codes('Democratic Republic of Congo')).toEqual(['cd'])
  expect(codes('South Africa')).toEqual(['za'])
  expect(codes('New Mexico')).toEqual([])
  expect(codes('Republic of Nowhere')).toEqual([])
  expect(codes('and')[0]).toBe('ad')
})

test('up and down keep to a column and stop at the edges', () => {
  const { columns, stepFrom } = fitGrid(8, 324, 264)
  expect(columns).toBe(3)
  expect([1, 5, 6].map((index) => stepFrom(index, 0, 1))).toEqual([4, 7, 6])
  expect([1, 7].map((index) => stepFrom(index, 0, -1))).toEqual([1, 4])
  expect([stepFrom(2, 1, 0), stepFrom(0, -1, 0)]).toEqual([3, 7])
})

test.each([1, 2, 7, 270])('%i cells stay within the area', (count) => {
  for (const [width, height] of [
    [1200, 500],
    [300, 600],
  ]) {
    const { cell, centreOf, indexAt } = fitGrid(count, width, height)
    expect(cell).toBeGreaterThan(20)
    for (let i = 0; i < count; i++) {
      const [x, y] = centreOf(i)
      expect(indexAt(x + 0.4 * cell, y - 0.3 * cell)).toBe(i)
      expect(Math.abs(x) + cell / 2).toBeLessThanOrEqual(width / 2 + 1e-6)
      expect(Math.abs(y) + (cell * 0.75) / 2).toBeLessThanOrEqual(height / 2 + 1e-6)
    }
  }
})
