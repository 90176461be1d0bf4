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

const JOINING_WORDS = /^(and|of|the)$/
/** What a country's formal name adds to its usual one. */
const TITLES =
  /^(commonwealth|democratic|duchy|federal|federation|federative|grand|islamic|kingdom|peoples|principality|republic|socialist|state|sultanate|united)$/

const index = countries.map((country) => ({
  country,
  name: plain(country.name),
  aliases: [country.code, ...otherNames(country.code)].map(plain),
  places: [country.capital ?? '', country.continent ?? ''].map(plain),
}))

type Way = (entry: (typeof index)[number], wanted: string) => boolean

const startsAWord = (wanted: string, text: string): boolean => ` ${text}`.includes(` ${wanted}`)
const unspaced = (text: string): string => text.replaceAll(' ', '')

/** The ways to match a phrase, best first. Only a shown name matches in mid-word, or "USA" would find Jerusalem. */
const asPhrase: Way[] = [
  ({ name }, wanted) => name === wanted,
  ({ aliases }, wanted) => aliases.includes(wanted),
  ({ places }, wanted) => places.includes(wanted),
  ({ name }, wanted) => name.startsWith(wanted),
  ({ name, aliases }, wanted) => [name, ...aliases].some((text) => startsAWord(wanted, text)),
  ({ places }, wanted) => places.some((text) => startsAWord(wanted, text)),
  ({ name }, wanted) => name.includes(wanted),
]

/** The words may come in any order, or run together. */
const wordByWord: Way = ({ name, aliases, places }, wanted) =>
  [name, ...aliases, ...places].some(
    (text) =>
      wanted.split(' ').every((word) => startsAWord(word, text)) ||
      unspaced(text).startsWith(unspaced(wanted)),
  )

function find(wanted: string, ways: Way[]): Country[] | undefined {
  const found = wanted ? ways.flatMap((matches) => index.filter((entry) => matches(entry, wanted))) : []
  return found.length ? [...new Set(found)].map(({ country }) => country) : undefined
}

const without = (dropped: RegExp, text: string): string =>
  text
    .split(' ')
    .filter((word) => !dropped.test(word))
    .join(' ')

/** The countries that the text names, or whose capital or continent it is. The best match comes first. */
export function searchCountries(text: string): Country[] {
  if (!text.trim()) return countries
  const phrase = plain(text)
  const words = without(JOINING_WORDS, phrase)
  // Each looser search is a last resort, or "South Africa" would also find Namibia, once South West Africa.
  return (
    find(phrase, asPhrase) ??
    find(words, [wordByWord]) ??
    find(without(TITLES, words), [...asPhrase, wordByWord]) ??
    []
  )
}
