import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Sea(props: WavingFlagProps) {
  return (
    <Canvas flat style={{ background: 'linear-gradient(#ffe3c2, #a9d8e8)' }}>
      <hemisphereLight args={['#dff3ff', '#0b3a5c', 2.4]} />
      <directionalLight position={[-7, 5, -3.5]} color="#fff1d6" intensity={1.8} />
      <Framed from={[7, 5.4, 8.6]} fov={36}>
        <WavingFlag rotation-x={-Math.PI / 2} {...props} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
