import { useThree } from '@react-three/fiber'
import { useEffect } from 'react'

/** A restored context is blank, and fiber does not ask for a frame to fill it. */
export function RedrawOnRestore(): null {
  const canvas = useThree((state) => state.gl.domElement)
  const invalidate = useThree((state) => state.invalidate)
  useEffect(() => {
    const redraw = (): void => invalidate()
    canvas.addEventListener('webglcontextrestored', redraw)
    return () => canvas.removeEventListener('webglcontextrestored', redraw)
  }, [canvas, invalidate])
  return null
}
