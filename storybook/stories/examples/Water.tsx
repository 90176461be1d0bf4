import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { QuakeWater, type QuakeWaterProps } from 'sinekit'

export default function Water(props: QuakeWaterProps) {
  return (
    <Canvas
      flat
      camera={{ position: [0, 0, 6.6], fov: 40 }}
      style={{ background: 'radial-gradient(#2a3145, #0c0f17)' }}
    >
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <QuakeWater {...props} />
      <OrbitControls enableZoom={false} />
    </Canvas>
  )
}
