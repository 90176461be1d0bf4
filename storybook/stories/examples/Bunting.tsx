import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlags, Wind, type FlagEntry, type WavingFlagsProps } from 'sinekit'
import { QuadraticBezierCurve3, Vector3 } from 'three'

const colors = ['#ef3e4a', '#ffc53d', '#19b3a6', '#ffffff', '#3f7df0', '#ff8a3d', '#e86ac0']
const plasters = ['#f0c9a0', '#e8a08c', '#f5e6c8', '#b7cfc4']
const houses = [0, 1, 2, 3, 4, 5, 6, 7]

// Each cord sags across the street, and they zigzag down it.
const cords = houses.map((i) => {
  const side = i % 2 ? 5 : -5
  const z = 1 - i * 3
  return new QuadraticBezierCurve3(
    new Vector3(side, 6, z),
    new Vector3(0, 3.8, z - 1.5),
    new Vector3(-side, 6, z - 3),
  )
})

const flags = cords.flatMap((cord, row) =>
  Array.from({ length: 17 }, (_, i): FlagEntry => {
    const along = (i + 0.5) / 17
    const { x, y, z } = cord.getTangentAt(along)
    return {
      position: cord.getPointAt(along),
      rotation: [0, Math.atan(-z / x), Math.asin(y) * Math.sign(x)],
      color: colors[(i + row * 3) % colors.length],
    }
  }),
)

function House({ side, index }: { side: number; index: number }) {
  const height = 7 + ((index * 3 + side + 1) % 4) * 0.6
  return (
    <group position={[side * 7, 0, 1 - index * 4]}>
      <mesh position-y={height / 2}>
        <boxGeometry args={[4, height, 4]} />
        <meshStandardMaterial color={plasters[(index + side + 1) % plasters.length]} />
      </mesh>
      {[0, 1, 2, 3].map((i) => (
        <mesh key={i} position={[side * -2, i < 2 ? 2.2 : 4.8, i % 2 ? 0.9 : -0.9]}>
          <boxGeometry args={[0.1, 1.4, 0.8]} />
          <meshStandardMaterial color="#3d5a73" />
        </mesh>
      ))}
    </group>
  )
}

export default function Bunting(props: WavingFlagsProps) {
  return (
    <Canvas
      flat
      camera={{ position: [0.8, 2.2, 7], fov: 48 }}
      style={{ background: 'linear-gradient(#2f7fd6, #d8ecfa 85%)' }}
    >
      <hemisphereLight args={['#ffffff', '#c9a888', 2]} />
      <directionalLight position={[4, 6, 6]} color="#fff0d8" intensity={1.6} />
      <Wind strength={0.4} gusts={0.6} direction={-1}>
        <WavingFlags flags={flags} {...props} />
      </Wind>
      {cords.map((cord, i) => (
        <mesh key={i}>
          <tubeGeometry args={[cord, 24, 0.012, 4]} />
          <meshBasicMaterial color="#3b3230" />
        </mesh>
      ))}
      {houses.flatMap((index) =>
        [-1, 1].map((side) => <House key={`${index} ${side}`} side={side} index={index} />),
      )}
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[18, 60]} />
        <meshStandardMaterial color="#a89a8c" />
      </mesh>
      <OrbitControls target={[0, 4, -2]} enableZoom={false} />
    </Canvas>
  )
}
