import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, WavingFlag, type WavingFlagProps } from 'sinekit'
import { DataTexture, DoubleSide, RedFormat } from 'three'

const bands = new DataTexture(new Uint8Array([40, 40, 40, 40, 40, 110, 110, 255]), 8, 1, RedFormat)
bands.needsUpdate = true

export default function Toon(props: WavingFlagProps) {
  return (
    <Canvas flat camera={{ position: [1.6, 4.2, 6], fov: 40 }} style={{ background: '#8fd3f4' }}>
      <ambientLight color="#c4c0ff" intensity={1.5} />
      <directionalLight position={[-5, 2, 5]} intensity={1.9} />
      <Flagpole>
        <WavingFlag {...props}>
          <meshToonMaterial gradientMap={bands} side={DoubleSide} />
        </WavingFlag>
      </Flagpole>
      <OrbitControls target={[1.4, 4.6, 0]} enableZoom={false} />
    </Canvas>
  )
}
