import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function Logo(props: WavingFlagProps) {
  return (
    <Canvas flat style={{ background: 'linear-gradient(#5b95d6, #dcecf8)' }}>
      <hemisphereLight args={['#ffffff', '#b5ae90', 1.7]} />
      <directionalLight position={[-5, 4, 5]} intensity={2.6} />
      {/* Only the flag is framed, so the mast runs out of the view. */}
      <Flagpole>
        <Framed margin={0.12}>
          <WavingFlag
            map="pictures/logo.svg"
            background="#14307a"
            padding={0.15}
            wind={0.9}
            shading="lit"
            {...props}
          />
        </Framed>
      </Flagpole>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
