import entries from 'flag-icons/country.json'

export interface Country {
  code: string
  name: string
  capital?: string
  continent?: string
}

export const countries: Country[] = entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
