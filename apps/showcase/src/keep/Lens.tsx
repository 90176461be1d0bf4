import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'

/** The narrowest aspect at which the whole keep is in view. */
const NARROWEST = 0.95

/** Widens the view on an upright stage. */
export function Lens(): null {
  const { camera, size, invalidate } = useThree()
  useLayoutEffect(() => {
    camera.zoom = Math.min(1, size.width / size.height / NARROWEST)
    camera.updateProjectionMatrix()
    invalidate()
  }, [camera, size, invalidate])
  return null
}
