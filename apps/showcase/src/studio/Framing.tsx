import { useFrame } from '@react-three/fiber'
import { useRef, type ReactElement, type ReactNode } from 'react'
import { Box3, type Group } from 'three'

/** Half the height that the studio's camera shows, less a margin. */
const HALF_VIEW = 2.05

const bounds = new Box3()

/** Zooms out for as long as its children would not fit the view. */
export function Framing({ children }: { children: ReactNode }): ReactElement {
  const group = useRef<Group>(null)
  useFrame(({ camera, size }) => {
    const { min, max } = bounds.setFromObject(group.current!)
    const reach = Math.max(max.y, -min.y, (Math.max(max.x, -min.x) * size.height) / size.width)
    camera.zoom = HALF_VIEW / Math.max(HALF_VIEW, reach)
    camera.updateProjectionMatrix()
  })
  return <group ref={group}>{children}</group>
}
