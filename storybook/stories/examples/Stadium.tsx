import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlags, Wind, type FlagEntry, type WavingFlagsProps } from 'sinekit'
import { DoubleSide } from 'three'

const ROWS = 20
const SEATS = 150
const teams = ['#e5303f', '#fdf0d5', '#2b6de0', '#ffc53d']

const flags = Array.from({ length: ROWS * SEATS }, (_, i): FlagEntry => {
  const row = Math.floor(i / SEATS)
  const turn = ((i % SEATS) + (row % 2) / 2) / SEATS
  const radius = 26.5 + row * 1.2
  return {
    position: [
      Math.sin(turn * 2 * Math.PI) * radius,
      1.3 + row * 0.72,
      Math.cos(turn * 2 * Math.PI) * radius,
    ],
    color: teams[Math.floor(turn * 24 + row / 12) % teams.length],
  }
})

// [x, y, width, height]
const lines = [...[-20, 0, 20].map((x) => [x, 0, 0.2, 26]), ...[-13, 13].map((y) => [0, y, 40, 0.2])]

function Pitch() {
  return (
    <group rotation-x={-Math.PI / 2}>
      <mesh position-z={-0.1}>
        <circleGeometry args={[26, 64]} />
        <meshBasicMaterial color="#23692f" />
      </mesh>
      {Array.from({ length: 10 }, (_, i) => (
        <mesh key={i} position-x={i * 4 - 18}>
          <planeGeometry args={[4, 26]} />
          <meshBasicMaterial color={i % 2 ? '#3d9a45' : '#338a3c'} />
        </mesh>
      ))}
      <mesh position-z={0.1}>
        <ringGeometry args={[3.8, 4, 48]} />
        <meshBasicMaterial />
      </mesh>
      {lines.map(([x, y, width, height], i) => (
        <mesh key={i} position={[x, y, 0.1]}>
          <planeGeometry args={[width, height]} />
          <meshBasicMaterial />
        </mesh>
      ))}
    </group>
  )
}

export default function Stadium(props: WavingFlagsProps) {
  return (
    <Canvas
      flat
      camera={{ position: [14, 17, 43], fov: 55, near: 1 }}
      style={{ background: 'linear-gradient(#0b1230, #5a4a8a 35%)' }}
    >
      <ambientLight intensity={1.2} />
      <directionalLight position={[3, 4, 5]} intensity={2.2} />
      <Wind strength={0.85} gusts={0.4}>
        <WavingFlags flags={flags} {...props} />
      </Wind>
      <mesh position-y={7.9}>
        <cylinderGeometry args={[51, 24, 16.2, 96, 1, true]} />
        <meshBasicMaterial color="#1b2136" side={DoubleSide} />
      </mesh>
      <Pitch />
      <OrbitControls target={[0, 2, 0]} enableZoom={false} maxPolarAngle={1.27} />
    </Canvas>
  )
}
