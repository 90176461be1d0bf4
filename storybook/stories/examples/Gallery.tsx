import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlags, type FlagEntry, type WavingFlagsProps } from 'sinekit'

// The SVGs are those in flags/4x3 of the flag-icons package (MIT).
const flags = 'br jp za ca se in ke gr kr jm pt sc'.split(' ').map((code, i): FlagEntry => ({
  map: `flags/${code}.svg`,
  position: [((i % 4) - 1.5) * 4, (1 - Math.floor(i / 4)) * 3.2, 0],
}))

export default function Gallery(props: WavingFlagsProps) {
  return (
    <Canvas
      flat
      camera={{ position: [-6, 1, 17], fov: 40 }}
      style={{ background: 'radial-gradient(#34425f, #10141f)' }}
    >
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <WavingFlags flags={flags} {...props} />
      <OrbitControls target={[-0.5, 0, 0]} enableZoom={false} />
    </Canvas>
  )
}
