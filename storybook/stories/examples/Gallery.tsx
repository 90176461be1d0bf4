import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlags, type FlagEntry, type WavingFlagsProps } from 'sinekit'

// The SVGs are those in flags/4x3 of the flag-icons package (MIT).
const flags = 'br jp za ca se in ke gr kr jm pt sc'.split(' ').map((code, i): FlagEntry => ({
  map: `flags/${code}.svg`,
  position: [((i % 4) - 1.5) * 4, (1 - Math.floor(i / 4)) * 3.2, 0],
}))

export default function Gallery(props: WavingFlagsProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#34425f, #10141f)' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <Framed from={[-1, 0.2, 3]}>
        <WavingFlags flags={flags} {...props} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
