import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { useRef } from 'react'
import { QuakeWater, Underwater, type UnderwaterProps } from 'sinekit'
import type { Mesh } from 'three'

const columns = [-6, -2, 2, 6].flatMap((z) => [-3, 3].map((x) => [x, 0, z] as const))

export default function Pool(props: UnderwaterProps) {
  const water = useRef<Mesh>(null)
  return (
    <Canvas flat camera={{ position: [0.8, -1.4, 8], fov: 55 }}>
      <color attach="background" args={['#0a2c40']} />
      <fog attach="fog" args={['#0a2c40', 6, 22]} />
      <hemisphereLight args={['#d8f0ff', '#1c3040', 2]} />
      <pointLight position={[0, -1, 0]} color="#ffd9a0" intensity={14} />
      <QuakeWater ref={water} rotation-x={-Math.PI / 2} width={48} height={48} opacity={0.8} />
      <gridHelper args={[48, 48, '#5fb4c8', '#5fb4c8']} position-y={-3} />
      {columns.map((position) => (
        <mesh key={`${position}`} position={position}>
          <cylinderGeometry args={[0.4, 0.45, 6, 12]} />
          <meshLambertMaterial color="#cfc6b0" flatShading />
        </mesh>
      ))}
      <Underwater within={water} {...props} />
      <OrbitControls target={[0, -1, 0]} enableZoom={false} maxPolarAngle={1.75} />
    </Canvas>
  )
}
