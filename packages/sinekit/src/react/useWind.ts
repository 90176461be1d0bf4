import { useContext, useInsertionEffect } from 'react'
import type { FlagState } from '../flag/FlagState.js'
import { phaseOffset } from '../flag/wind/phases.js'
import { WindContext } from './contexts.js'

interface Flag {
  state: FlagState
  invalidate(): void
}

/** Gives a flag the `<Wind>` around it, and with `ownPhase` a phase that keeps it out of step with its neighbours. */
export function useWind(flag: Flag, ownPhase: boolean): void {
  const wind = useContext(WindContext)
  useInsertionEffect(() => {
    if (!wind) return
    const { state } = flag
    const place = ownPhase ? wind.phases.claim() : undefined
    state.inheritedWeather = wind.weather
    state.clock.defaultPhase = phaseOffset(place ?? 0)
    flag.invalidate()
    return () => {
      if (place !== undefined) wind.phases.release(place)
    }
  }, [flag, wind, ownPhase])
}
