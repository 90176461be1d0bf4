import { countries as listed } from 'countries-list'
import entries from 'flag-icons/country.json'

export interface Country {
  code: string
  name: string
  capital?: string
  /** A search still finds it. */
  outdatedCapital?: string
  continent?: string
}

/** The code of flag-icons' placeholder, which is no flag. */
const UNKNOWN = 'xx'
/** flag-icons is out of date on these. For the rest, its capitals are the better ones. */
const newerCapitals: Partial<Record<string, string>> = { bi: listed.BI.capital, ua: listed.UA.capital }

function upToDate(country: Country): Country {
  const capital = newerCapitals[country.code]
  return capital ? { ...country, capital, outdatedCapital: country.capital } : country
}

export const countries = entries
  .filter(({ code }) => code !== UNKNOWN)
  .map(upToDate)
  .sort((a, b) => a.name.localeCompare(b.name, 'en'))
