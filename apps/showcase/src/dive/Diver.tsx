import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import { MathUtils } from 'three'
import { END } from './hall.js'

const { clamp, lerp, smootherstep } = MathUtils
const DIVE_SECONDS = 2.5
/** After a rest, a frame's delta is the whole rest. */
const LONGEST_STEP = 0.25

/** Carries the camera under the surface and up again. While paused, it gets there at once. */
export function Diver({ diving, paused }: { diving: boolean; paused: boolean }): null {
  const invalidate = useThree((state) => state.invalidate)
  const progress = useRef(0)
  useEffect(() => invalidate(), [diving, paused, invalidate])
  // Before all else in the frame, which goes by the camera's height.
  useFrame(({ camera }, delta) => {
    const step = paused ? 1 : Math.min(delta, LONGEST_STEP) / DIVE_SECONDS
    progress.current = clamp(progress.current + (diving ? step : -step), 0, 1)
    const depth = smootherstep(progress.current, 0, 1)
    camera.position.set(0.6, lerp(1.3, -2.3, depth), lerp(5.5, 2.5, depth))
    camera.lookAt(0, lerp(1.6, -2.2, depth), END)
  }, -1)
  return null
}
