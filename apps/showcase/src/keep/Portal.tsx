import { useState, type ReactElement } from 'react'
import { QuakeWater } from 'sinekit'
import type { BufferGeometry } from 'three'
import { Glow } from './Glow.js'
import { chance, PORTAL } from './site.js'
import { block, drum, paint, repeat } from './solids.js'

const RADIUS = 1.75
const CENTRE = 2.5
const STONES = 14

function buildFrame(): BufferGeometry {
  const ring = repeat(STONES, (i) =>
    block(0.8, i % 2 ? 0.5 : 0.72, 0.7 + 0.2 * chance(i))
      .translate(0, RADIUS - 0.08, 0)
      .rotateZ((2 * Math.PI * i) / STONES)
      .translate(0, CENTRE, 0),
  )
  const steps = repeat(3, (i) =>
    drum(2.7 - 0.45 * i, 2.7 - 0.45 * i, 0.5, 10).translate(0, 0.24 * i - 0.3, 0),
  )
  return paint('#7d7888', [...ring, ...steps])
}

export function Portal({ paused }: { paused: boolean }): ReactElement {
  const [frame] = useState(buildFrame)
  return (
    <group position={PORTAL} rotation-y={0.3}>
      <mesh geometry={frame} castShadow receiveShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
      <QuakeWater liquid="portal" speed={0.3} position-y={CENTRE} paused={paused}>
        <circleGeometry args={[RADIUS, STONES * 2]} />
      </QuakeWater>
      <Glow color="#8a4dff" position={[0, CENTRE, 0.8]} scale={6.5} />
      <pointLight color="#a866ff" position={[0, CENTRE - 0.4, 1.4]} intensity={14} distance={12} />
    </group>
  )
}
