import { Canvas } from '@react-three/fiber'
import { ClothFlag, type ClothFlagProps } from 'sinekit'

export default function HeroBanner(props: ClothFlagProps) {
  return (
    <Canvas
      flat
      camera={{ position: [0, 0, 7], fov: 38 }}
      style={{ height: '100vh', background: 'radial-gradient(#33406b, #12162b)' }}
    >
      <hemisphereLight args={['#ffffff', '#5a6080', 1.5]} />
      <directionalLight position={[-6, 3, 4]} intensity={2.4} />
      <ClothFlag
        map="pictures/sunrise.svg"
        width={5}
        pin="top"
        wind={0.4}
        shading="lit"
        interactive
        {...props}
      />
    </Canvas>
  )
}
