import { useState, type ReactElement, type Ref } from 'react'
import { QuakeWater, useQuakeWaterTexture, type QuakeWaterMesh } from 'sinekit'
import { Glow } from '../keep/Glow.js'
import { stoneTexture } from '../keep/stoneTexture.js'
import { Bubbles } from './Bubbles.js'
import { paintCaustics } from './caustics.js'
import { buildGate, buildStonework, END } from './hall.js'

const AIR = { color: '#151328', density: 0.035, ripples: 0.9 }
const DEEP = { color: '#075a70', density: 0.05, ripples: 6 }
const TORCHES = [0.1, -7.9].flatMap((z) => [-2.7, 2.7].map((x) => [x, 1.7, z] as const))

interface FloodedHallProps {
  water: Ref<QuakeWaterMesh>
  submerged: boolean
  paused: boolean
}

/** The hall, its water and its lights. The fog and the caustics are stronger under water. */
export function FloodedHall({ water, submerged, paused }: FloodedHallProps): ReactElement {
  const [{ stonework, gate, masonry, caustics }] = useState(() => ({
    stonework: buildStonework(),
    gate: buildGate(),
    masonry: stoneTexture(),
    caustics: paintCaustics(),
  }))
  const ripples = useQuakeWaterTexture({
    map: caustics,
    filter: 'smooth',
    amplitude: 0.07,
    speed: 0.25,
    flow: [0.02, 0.01],
    paused,
  })
  const medium = submerged ? DEEP : AIR
  return (
    <>
      <fogExp2 attach="fog" args={[AIR.color]} color={medium.color} density={medium.density} />
      <hemisphereLight args={['#58c0e0', '#0a2030', 0.6]} />
      <mesh geometry={stonework}>
        <meshLambertMaterial
          map={masonry}
          lightMap={ripples}
          lightMapIntensity={medium.ripples}
          lightMap-channel={1}
          vertexColors
        />
      </mesh>
      <QuakeWater
        ref={water}
        rotation-x={-Math.PI / 2}
        position-z={-4}
        width={14}
        height={28}
        color="#9fd8e0"
        opacity={0.62}
        resolution={256}
        paused={paused}
      />
      <QuakeWater
        liquid="portal"
        mode="quake"
        align="world"
        tileSize={4}
        geometry={gate}
        position-z={END}
        speed={0.3}
        paused={paused}
      />
      <group position={[0, -1.5, END + 2.5]}>
        <pointLight color="#c08cff" intensity={60} />
        <Glow color="#8a55d0" scale={8} />
      </group>
      {TORCHES.map((position) => (
        <group key={`${position}`} position={position}>
          <pointLight color="#ff9a45" intensity={12} />
          <Glow color="#ff8a30" scale={1.3} />
          <Glow color="#fff2c8" scale={0.4} />
        </group>
      ))}
      <Bubbles paused={paused} />
    </>
  )
}
