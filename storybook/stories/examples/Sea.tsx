import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Sea(props: WavingFlagProps) {
  return (
    <Canvas
      flat
      camera={{ position: [7.2, 4.6, 8.6], fov: 36 }}
      style={{ background: 'linear-gradient(#ffe3c2, #a9d8e8)' }}
    >
      <hemisphereLight args={['#dff3ff', '#0b3a5c', 2.4]} />
      <directionalLight position={[-7, 5, -3.5]} color="#fff1d6" intensity={1.8} />
      <WavingFlag rotation-x={-Math.PI / 2} {...props} />
      <OrbitControls target={[0, -0.8, 0]} enableZoom={false} />
    </Canvas>
  )
}
