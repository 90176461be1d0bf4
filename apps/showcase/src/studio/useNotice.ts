import { useState } from 'react'

export interface Notice {
  text: string
  isError?: boolean
}

export type Notify = (notice: Notice | undefined) => void

/** A message that stands until the next one, or until the settings that it was about change. */
export function useNotice(first: Notice | undefined, settings: string): [Notice | undefined, Notify] {
  const [notice, notify] = useState(first)
  const [about, setAbout] = useState(settings)
  if (about !== settings) {
    setAbout(settings)
    notify(undefined)
  }
  return [notice, notify]
}
