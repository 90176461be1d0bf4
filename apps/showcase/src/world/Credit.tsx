import licence from 'flag-icons/LICENSE?raw'
import type { ReactElement } from 'react'

/** The MIT licence asks that its text travel with the artwork. */
export function Credit(): ReactElement {
  return (
    <>
      <button className="credit hint" popoverTarget="flag-licence">
        Artwork: flag-icons, MIT licence
      </button>
      <pre id="flag-licence" popover="auto">
        {licence}
      </pre>
    </>
  )
}
