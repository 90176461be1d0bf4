import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'

/** The examples are composed for a canvas at least this wide for its height. */
const COMPOSED_ASPECT = 1.5

/** Zooms out on a narrower canvas, which would crop the scene's sides. An example that brings a camera frames itself. */
export function FitNarrowCanvas() {
  const [camera] = useState(useThree((state) => state.camera))
  const aspect = useThree((state) => state.viewport.aspect)
  useLayoutEffect(() => {
    camera.zoom = Math.min(1, aspect / COMPOSED_ASPECT)
    camera.updateProjectionMatrix()
  }, [camera, aspect])
  return null
}
