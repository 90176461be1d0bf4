import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Flag(props: WavingFlagProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#34425f, #10141f)' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <Framed from={[-0.5, 0.15, 1]} fov={40} margin={0.1}>
        <WavingFlag {...props} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
