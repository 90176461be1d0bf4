import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Flag(props: WavingFlagProps) {
  return (
    <Canvas
      flat
      camera={{ position: [-2.2, 0.7, 4.6], fov: 40 }}
      style={{ background: 'radial-gradient(#34425f, #10141f)' }}
    >
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <WavingFlag {...props} />
      <OrbitControls enableZoom={false} />
    </Canvas>
  )
}
