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
      <WavingFlag {...props} />
      <OrbitControls enableZoom={false} />
    </Canvas>
  )
}
