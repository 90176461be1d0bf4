import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Backlit(props: WavingFlagProps) {
  return (
    <Canvas
      flat
      camera={{ position: [1.5, 3.4, 7], fov: 38 }}
      style={{ background: 'radial-gradient(circle at 62% 70%, #fff3d0, #f7b267 18%, #3d4c8a 75%)' }}
    >
      <hemisphereLight args={['#b9c4ff', '#6b5560', 0.7]} />
      <directionalLight position={[3, 1, -8]} color="#ffe0b0" intensity={4} />
      <Flagpole>
        <WavingFlag map="pictures/sunrise.svg" wind={0.8} shading="lit" translucency={0.7} {...props} />
      </Flagpole>
      <OrbitControls target={[1.4, 4, 0]} enableZoom={false} />
    </Canvas>
  )
}
