import { countries, type ICountry } from 'countries-list'

const listed: Partial<Record<string, ICountry>> = countries

const namesByLanguage = new Map<string | undefined, Intl.DisplayNames>()

/** With no language, it is the visitor's. */
function nameIn(language: string | undefined, region: string): string | undefined {
  const names = namesByLanguage.get(language) ?? new Intl.DisplayNames(language, { type: 'region' })
  namesByLanguage.set(language, names)
  return names.of(region)
}

/** What else a place is called: in each of its own languages and the visitor's, for short, and in the past. */
export function otherNames(code: string): string[] {
  // Longer codes are those of organisations and of parts of countries, which neither source has.
  if (code.length > 2) return []
  const region = code.toUpperCase()
  const { name, native, alias = [], languages = [] } = listed[region] ?? {}
  const translations = ['en', undefined, ...languages].map((language) => nameIn(language, region))
  return [name, native, ...alias, ...translations].filter((each) => each !== undefined)
}
