import namesLicence from '../../node_modules/countries-list/LICENSE?raw'
import formalNamesLicence from 'country-to-iso/LICENSE?raw'
import artworkLicence from 'flag-icons/LICENSE?raw'
import type { ReactElement } from 'react'

/** The MIT licence asks that its text travel with the artwork and the names. */
export function Credit(): ReactElement {
  return (
    <>
      <button className="credit hint" popoverTarget="flag-licence">
        From flag-icons and others, MIT licence
      </button>
      <pre id="flag-licence" popover="auto">
        {[
          'Artwork: flag-icons',
          artworkLicence,
          'Other names: countries-list',
          namesLicence,
          'Formal names: country-to-iso',
          formalNamesLicence,
        ].join('\n\n')}
      </pre>
    </>
  )
}
