import entries from 'flag-icons/country.json'

export interface Country {
  code: string
  name: string
  capital?: string
  continent?: string
}

export const countries: Country[] = entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** Those whose name, capital or continent holds the text, or whose code it is. Case and accents are ignored. */
export function searchCountries(text: string): Country[] {
  const wanted = plain(text.trim())
  return countries.filter(
    ({ code, name, capital = '', continent = '' }) =>
      code === wanted || [name, capital, continent].some((field) => plain(field).includes(wanted)),
  )
}
