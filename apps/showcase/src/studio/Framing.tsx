import { useFrame } from '@react-three/fiber'
import { useRef, type ReactElement, type ReactNode } from 'react'
import { Box3, MathUtils, type Group } from 'three'

export const FIELD_OF_VIEW = 36
/** The share of the view that may be filled. */
const FILL = 0.78

interface FramingProps {
  /** How far away the camera starts. */
  distance: number
  /** It moves the cloth within the same bounds, so a change is measured anew. */
  wind: unknown
  children: ReactNode
}

/** Zooms out for as long as its children would not fit the view. */
export function Framing({ distance, wind, children }: FramingProps): ReactElement {
  const group = useRef<Group>(null)
  const measured = useRef({ shape: '', box: new Box3() })
  useFrame(({ camera, size }) => {
    // Bounds hold every pose, so they are too loose to frame by, but they do tell when the shape changed.
    const shape = JSON.stringify([new Box3().setFromObject(group.current!), wind])
    if (shape !== measured.current.shape)
      measured.current = { shape, box: new Box3().setFromObject(group.current!, true) }
    const { min, max } = measured.current.box
    const reach = Math.max(max.y, -min.y, (Math.max(max.x, -min.x) * size.height) / size.width)
    const room = FILL * distance * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))
    camera.zoom = room / Math.max(room, reach)
    camera.updateProjectionMatrix()
  })
  return <group ref={group}>{children}</group>
}
