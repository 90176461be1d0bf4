import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, QuakeWater, type QuakeWaterProps } from 'sinekit'

export default function Water(props: QuakeWaterProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#2a3145, #0c0f17)' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <Framed margin={0.08}>
        <QuakeWater {...props} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
