import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Backlit(props: WavingFlagProps) {
  return (
    <Canvas
      flat
      style={{ background: 'radial-gradient(circle at 62% 70%, #fff3d0, #f7b267 18%, #3d4c8a 75%)' }}
    >
      <hemisphereLight args={['#b9c4ff', '#6b5560', 0.7]} />
      <directionalLight position={[3, 1, -8]} color="#ffe0b0" intensity={4} />
      {/* Only the flag is framed, so the mast runs out of the view. */}
      <Flagpole>
        <Framed from={[0, -0.1, 1]} margin={0.12}>
          <WavingFlag map="pictures/sunrise.svg" wind={0.8} shading="lit" translucency={0.7} {...props} />
        </Framed>
      </Flagpole>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
