import { useEffect, useState } from 'react'

export interface Cycle {
  /** The place in the cycle, in [0, 1). */
  t: number
  setT: (t: number) => void
  /** It stands still while it is held. */
  setHeld: (held: boolean) => void
}

/** A cycle that advances at `speed`. */
export function useCycle(speed: number, paused: boolean): Cycle {
  const [t, setT] = useState(0)
  const [held, setHeld] = useState(false)
  useEffect(() => {
    if (paused || held) return
    let last: number | undefined
    let request = requestAnimationFrame(function tick(now) {
      const step = ((now - (last ?? now)) / 1000) * speed
      last = now
      setT((before) => (before + step) % 1)
      request = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(request)
  }, [speed, paused, held])
  return { t, setT, setHeld }
}
