import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'

/** Reports the first frame in which its Suspense boundary has content. */
export function FirstFrame({ onDrawn }: { onDrawn: () => void }): null {
  const reported = useRef(false)
  useFrame(() => {
    if (!reported.current) onDrawn()
    reported.current = true
  })
  return null
}
