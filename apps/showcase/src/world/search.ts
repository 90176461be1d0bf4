import { countryToAlpha2 } from 'country-to-iso'
import { matchSorter, rankings } from 'match-sorter'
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

/** One of the texts that a country is found by. */
interface Name {
  country: Country
  text: string
  /** Set on the name that the caption shows. */
  shown?: string
}

const names = countries.flatMap((country): Name[] => {
  const { code, name, capital, outdatedCapital, continent } = country
  const others = [code, ...otherNames(code), capital, outdatedCapital, continent]
  return [
    { country, text: plain(name), shown: plain(name) },
    ...others.flatMap((other) => (other ? { country, text: plain(other) } : [])),
  ]
})

/** Of two names that match equally well, the shorter has less left over. */
const shorterFirst = (a: Name, b: Name): number => a.text.length - b.text.length

/** Only a shown name matches in mid-word, or "USA" would find Jerusalem. */
const asPhrase = (wanted: string, among = names): Name[] =>
  matchSorter(among, wanted, {
    keys: [{ key: 'shown', threshold: rankings.CONTAINS }, 'text'],
    threshold: rankings.WORD_STARTS_WITH,
    // `plain` has removed the accents already, and doing so again is slow.
    keepDiacritics: true,
    baseSort: (a, b) => shorterFirst(a.item, b.item),
  })

const unspaced = (text: string): string => text.replaceAll(' ', '')

/** The words may come in any order, or run together. */
const wordByWord = (wanted: string): Name[] =>
  names
    .filter(
      ({ text }) =>
        wanted.split(' ').every((word) => ` ${text}`.includes(` ${word}`)) ||
        unspaced(text).startsWith(unspaced(wanted)),
    )
    .sort(shorterFirst)

/** Formal names, such as "French Republic", can be looked up but not listed. */
function withFormalName(phrase: string): Name[] {
  const code = countryToAlpha2(phrase)?.toLowerCase()
  const country = countries.find((each) => each.code === code)
  return country ? [...names, { country, text: phrase }] : names
}

function find(wanted: string, search: (wanted: string) => Name[]): Country[] | undefined {
  const found = wanted ? search(wanted) : []
  return found.length ? [...new Set(found.map(({ country }) => country))] : undefined
}

const without = (dropped: RegExp, text: string): string =>
  text
    .split(' ')
    .filter((word) => !dropped.test(word))
    .join(' ')

/** The countries that the text names, or whose capital or continent it is. The closest name comes first. */
export function searchCountries(text: string): Country[] {
  if (!text.trim()) return countries
  const phrase = plain(text)
  const words = without(JOINING_WORDS, phrase)
  // Each looser search is a last resort, or "South Africa" would also find Namibia, once South West Africa.
  return (
    find(phrase, () => asPhrase(phrase, withFormalName(phrase))) ??
    find(words, wordByWord) ??
    find(without(TITLES, words), (rest) => [...asPhrase(rest), ...wordByWord(rest)]) ??
    []
  )
}
