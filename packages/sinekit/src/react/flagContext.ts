import { createContext } from 'react'
import type { WavingFlagOptions } from '../flag/options.js'

/** What the `<Wind>` and the `<Flagpole>` around a flag give it. */
export interface Surroundings {
  /** Options that replace the flag's own. */
  imposed?: Pick<WavingFlagOptions, 'weather' | 'pin' | 'anchor'>
  /** Tells a flag a phase of its own, which it holds until it calls the result. */
  claimPhase?: (onPhase: (phase: number) => void) => () => void
  castShadow?: boolean
}

export const FlagContext = /* @__PURE__ */ createContext<Surroundings>({})
