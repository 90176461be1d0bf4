import { PerformanceMonitor } from '@react-three/drei'
import { addTail, useThree } from '@react-three/fiber'
import { useEffect, useState, type ReactElement } from 'react'

/** drei counts a frame too many in each sample, so a display that saves power at 30 a second stays above this. */
const SLOW_FPS = 30

/** Reports the pixel ratio at which a few seconds of unbroken animation were slow. */
export function SlowFrames({ onSlow }: { onSlow: (dpr: number) => void }): ReactElement {
  const dpr = useThree((state) => state.viewport.dpr)
  // The monitor would take a rest between frames on demand for a slow frame, so each rest starts a new one.
  const [rests, setRests] = useState(0)
  useEffect(() => addTail(() => setRests((count) => count + 1)), [])
  return <PerformanceMonitor key={rests} bounds={() => [SLOW_FPS, Infinity]} onDecline={() => onSlow(dpr)} />
}
