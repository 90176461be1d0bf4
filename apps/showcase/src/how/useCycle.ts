import { useEffect, useState } from 'react'

/** A cycle position in [0, 1) that advances at `speed`, and a way to set it. */
export function useCycle(speed: number, paused: boolean): [number, (t: number) => void] {
  const [t, setT] = useState(0)
  useEffect(() => {
    if (paused) return
    let last: number | undefined
    let request = requestAnimationFrame(function tick(now) {
      const step = ((now - (last ?? now)) / 1000) * speed
      last = now
      setT((before) => (before + step) % 1)
      request = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(request)
  }, [speed, paused])
  return [t, setT]
}
