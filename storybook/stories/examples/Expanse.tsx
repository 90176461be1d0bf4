import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { QuakeWater, type QuakeWaterProps } from 'sinekit'

export default function Expanse(props: QuakeWaterProps) {
  return (
    <Canvas flat camera={{ position: [0, 1.6, 8.5], fov: 50 }} style={{ background: '#0c0f17' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 6, 3]} intensity={2.2} />
      <QuakeWater rotation-x={-Math.PI / 2} width={16} height={16} {...props} />
      <OrbitControls enableZoom={false} />
    </Canvas>
  )
}
