import { countries, type Country } from './countries.js'
import { otherNames } from './otherNames.js'

/** Evens out case, accents and punctuation, and the ways to write "Saint" and "and". */
const plain = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\bst[. ]/g, 'saint ')
    .replace(/[.'‘’ʼ`]/g, '')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^the /, '')

const index = countries.map((country) => ({
  country,
  name: plain(country.name),
  aliases: [country.code, ...otherNames(country.code)].map(plain),
  places: [country.capital ?? '', country.continent ?? ''].map(plain),
}))

const startsAWord = (wanted: string, text: string): boolean => ` ${text}`.includes(` ${wanted}`)

/** The ways to match, best first. Only a shown name matches in mid-word, or "USA" would find Jerusalem. */
const ways: ((entry: (typeof index)[number], wanted: string) => boolean)[] = [
  ({ name }, wanted) => name === wanted,
  ({ aliases }, wanted) => aliases.includes(wanted),
  ({ places }, wanted) => places.includes(wanted),
  ({ name }, wanted) => name.startsWith(wanted),
  ({ name, aliases }, wanted) => [name, ...aliases].some((text) => startsAWord(wanted, text)),
  ({ places }, wanted) => places.some((text) => startsAWord(wanted, text)),
  ({ name }, wanted) => name.includes(wanted),
]

/** The countries that the text names, or whose capital or continent it is. The best match comes first. */
export function searchCountries(text: string): Country[] {
  if (!text.trim()) return countries
  const wanted = plain(text)
  if (!wanted) return []
  const found = ways.flatMap((matches) => index.filter((entry) => matches(entry, wanted)))
  return [...new Set(found)].map(({ country }) => country)
}
