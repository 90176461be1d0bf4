import { OrbitControls, useTexture } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, QuakeWater, type QuakeWaterProps } from 'sinekit'
import { NearestFilter, SRGBColorSpace } from 'three'

// Seen from above: each digit is a stack of that many blocks, and each dot is open to the liquid.
const plan = [
  '55555555455',
  '41111111..4',
  '31111111..3',
  '2...1111..2',
  '1...111...1',
  '1.....1...1',
  '11....11111',
  '11....11111',
  '11111111111',
]
const stacks = plan.flatMap((row, z) =>
  [...row].flatMap((cell, x) => Array.from({ length: Number(cell) || 0 }, (_, y) => [x, y, z])),
)
const gate = [
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 3],
  [5, 3],
  [5, 2],
  [5, 1],
].map(([x, y]) => [x, y, 1])

// Three planes of different sizes: [centre x, centre z, width, depth].
const pools = [
  [2.5, 4, 3, 2],
  [3.5, 5.5, 5, 1],
  [4, 7, 4, 2],
]
const FLOOR = -Math.PI / 2

function Blocks() {
  const stone = useTexture('pictures/stone.png')
  return [...stacks, ...gate].map(([x, y, z], i) => (
    <mesh key={i} position={[x + 0.5, y - 0.3, z + 0.5]}>
      <boxGeometry />
      <meshLambertMaterial map={stone} map-magFilter={NearestFilter} map-colorSpace={SRGBColorSpace} />
    </mesh>
  ))
}

export default function Level(props: QuakeWaterProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#2b2230, #09080d)' }}>
      <hemisphereLight args={['#b9c4ff', '#30241c', 1.9]} />
      <pointLight position={[8.5, 1.6, 2.6]} color="#ff7a2a" intensity={22} />
      <pointLight position={[4, 1.6, 3]} color="#a778ff" intensity={14} />
      <Framed from={[-1.5, 7.7, 13]} fov={38}>
        <Blocks />
        {pools.map(([x, z, width, height], i) => (
          <QuakeWater
            key={i}
            position={[x, 0, z]}
            rotation-x={FLOOR}
            {...props}
            width={width}
            height={height}
          />
        ))}
        <QuakeWater
          liquid="lava"
          align="world"
          position={[8.5, 0, 3.5]}
          rotation-x={FLOOR}
          width={3}
          height={5}
          flow={[0, -0.1]}
        />
        <QuakeWater
          liquid="lava"
          align="world"
          position={[8.5, 1.61, 1.02]}
          width={1}
          height={3.22}
          flow={[0, -0.6]}
        />
        <QuakeWater
          liquid="lava"
          align="world"
          position={[8.5, 3.22, 0.51]}
          rotation-x={FLOOR}
          width={1}
          height={1.02}
          flow={[0, -0.6]}
        />
        <QuakeWater liquid="portal" mode="quake" position={[4, 1.2, 1.6]} width={2} height={2} speed={0.4} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} maxPolarAngle={1.5} />
    </Canvas>
  )
}
