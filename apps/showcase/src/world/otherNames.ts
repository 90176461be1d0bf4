import { countries, type ICountry } from 'countries-list'

const listed: Partial<Record<string, ICountry>> = countries
/** In English, and in the visitor's language. */
const regionNames = ['en', undefined].map((locale) => new Intl.DisplayNames(locale, { type: 'region' }))

/** What else a place is called: in its own language, for short, and in the past. */
export function otherNames(code: string): string[] {
  // Longer codes are those of organisations and of parts of countries, which neither source has.
  if (code.length > 2) return []
  const region = code.toUpperCase()
  const { name, native, alias = [] } = listed[region] ?? {}
  return [name, native, ...alias, ...regionNames.map((names) => names.of(region))].filter(
    (each) => each !== undefined,
  )
}
