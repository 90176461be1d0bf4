import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, type WavingFlagProps } from 'sinekit'
import { DataTexture, DoubleSide, RedFormat } from 'three'

const bands = new DataTexture(new Uint8Array([40, 40, 40, 40, 40, 110, 110, 255]), 8, 1, RedFormat)
bands.needsUpdate = true

export default function Toon(props: WavingFlagProps) {
  return (
    <Canvas flat style={{ background: '#8fd3f4' }}>
      <ambientLight color="#c4c0ff" intensity={1.5} />
      <directionalLight position={[-5, 2, 5]} intensity={1.9} />
      {/* Only the flag is framed, so the mast runs out of the view. */}
      <Flagpole>
        <Framed from={[0, -0.1, 1]} margin={0.12}>
          <WavingFlag {...props}>
            <meshToonMaterial gradientMap={bands} side={DoubleSide} />
          </WavingFlag>
        </Framed>
      </Flagpole>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
