import { useFrame } from '@react-three/fiber'
import { useRef, type ReactElement } from 'react'
import { Matrix4, type InstancedMesh } from 'three'
import { chance } from '../keep/site.js'
import { FLOOR } from './hall.js'

const COUNT = 40
/** After a rest, a frame's delta is the whole rest. */
const LONGEST_STEP = 0.1
const matrix = new Matrix4()

export function Bubbles({ paused }: { paused: boolean }): ReactElement {
  const bubbles = useRef<InstancedMesh>(null!)
  const seconds = useRef(0)
  useFrame((_, delta) => {
    if (!paused) seconds.current += Math.min(delta, LONGEST_STEP)
    for (let i = 0; i < COUNT; i++) {
      const risen = (chance(i + 0.3) + seconds.current * (0.05 + 0.06 * chance(i + 0.7))) % 1
      const x = 5 * chance(i + 0.1) - 2.5 + 0.08 * Math.sin(risen * 25 + i)
      const size = 0.015 + 0.03 * chance(i + 0.9)
      matrix.makeScale(size, size, size).setPosition(x, FLOOR * (1 - risen), 1 - 12 * chance(i + 0.5))
      bubbles.current.setMatrixAt(i, matrix)
    }
    bubbles.current.instanceMatrix.needsUpdate = true
  })
  return (
    <instancedMesh ref={bubbles} args={[undefined, undefined, COUNT]} frustumCulled={false}>
      <ringGeometry args={[0.65, 1, 12]} />
      <meshBasicMaterial color="#a5ecf0" />
    </instancedMesh>
  )
}
