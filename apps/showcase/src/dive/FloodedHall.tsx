import { useFrame } from '@react-three/fiber'
import { useRef, useState, type ReactElement } from 'react'
import { QuakeWater, useQuakeWaterTexture } from 'sinekit'
import { Color, type FogExp2, type MeshLambertMaterial } from 'three'
import { Glow } from '../keep/Glow.js'
import { stoneTexture } from '../keep/stoneTexture.js'
import { Bubbles } from './Bubbles.js'
import { paintCaustics } from './caustics.js'
import { buildGate, buildStonework, END } from './hall.js'

const AIR = { color: new Color('#151328'), density: 0.035, ripples: 0.9 }
const DEEP = { color: new Color('#075a70'), density: 0.05, ripples: 6 }
const TORCHES = [0.1, -7.9].flatMap((z) => [-2.7, 2.7].map((x) => [x, 1.7, z] as const))

/** The hall, its water and its lights. The fog and the caustics follow the camera's height. */
export function FloodedHall({ paused }: { paused: boolean }): ReactElement {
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
  const fog = useRef<FogExp2>(null!)
  const stone = useRef<MeshLambertMaterial>(null!)
  useFrame(({ camera }) => {
    const medium = camera.position.y < 0 ? DEEP : AIR
    fog.current.color.copy(medium.color)
    fog.current.density = medium.density
    stone.current.lightMapIntensity = medium.ripples
  })
  return (
    <>
      <fogExp2 ref={fog} attach="fog" args={[AIR.color, AIR.density]} />
      <hemisphereLight args={['#58c0e0', '#0a2030', 0.6]} />
      <mesh geometry={stonework}>
        <meshLambertMaterial ref={stone} map={masonry} lightMap={ripples} lightMap-channel={1} vertexColors />
      </mesh>
      <QuakeWater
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
