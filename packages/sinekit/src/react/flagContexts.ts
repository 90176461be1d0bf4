import { createContext } from 'react'
import type { WindOptions } from '../flag/wind.js'

export interface WindValue {
  weather: WindOptions
  /** The places in use by the flags under this wind, each of which gives a phase of its own. */
  places: Set<number>
}

export const WindContext = /* @__PURE__ */ createContext<WindValue | undefined>(undefined)

/** The props that a pole holds its flag to. */
export const PoleContext = /* @__PURE__ */ createContext<object | undefined>(undefined)
