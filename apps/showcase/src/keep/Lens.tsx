import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'

/** The narrowest aspect at which the whole keep is in view. */
const NARROWEST = 0.95
/** In pixels. */
const DROP = 80

/** Widens the view on an upright screen, and lowers the keep to make room for the title. */
export function Lens(): null {
  const { camera, size, invalidate } = useThree()
  useLayoutEffect(() => {
    camera.zoom = Math.min(1, size.width / size.height / NARROWEST)
    const { width, height } = size
    camera.setViewOffset(width, height, 0, -Math.min(DROP, 2 * DROP * (1 - camera.zoom)), width, height)
    invalidate()
  }, [camera, size, invalidate])
  return null
}
