import { createContext } from 'react'
import type { PhasePlaces } from '../flag/wind/phases.js'
import type { Weather } from '../flag/wind/Weather.js'

/** What a `<Wind>` gives the flags inside it. */
export interface WindContextValue {
  weather: Weather
  phases: PhasePlaces
}

export const WindContext = createContext<WindContextValue | undefined>(undefined)

/** True inside a `<PageCanvas>` while the visitor prefers reduced motion. */
export const StillContext = createContext(false)
