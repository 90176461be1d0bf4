import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { WavingFlags, Wind, type FlagEntry, type WavingFlagsProps } from 'sinekit'

const banners: FlagEntry[] = Array.from({ length: 24 }, (_, i) => ({
  position: [i % 2 ? 2.6 : -2.6, 0, -4.5 * Math.floor(i / 2)],
  rotation: [0, i % 2 ? -0.35 : 0.35, 0],
}))

export default function Street(props: WavingFlagsProps) {
  return (
    <Canvas
      flat
      camera={{ position: [0.6, 2.6, 9], fov: 42 }}
      style={{ background: 'linear-gradient(#5b95d6, #f6e7d0 55%)' }}
    >
      <fog attach="fog" args={['#f6e7d0', 10, 60]} />
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.6]} />
      <directionalLight position={[-7, 6, 4]} color="#ffedd0" intensity={2.4} />
      <Wind strength={0.35} gusts={0.8} direction={-Math.PI / 2}>
        <WavingFlags
          flags={banners}
          map="pictures/banner.svg"
          pole
          mount="crossbar"
          poleColor="#22302c"
          finial="#c9a24a"
          width={1.1}
          shading="lit"
          {...props}
        />
      </Wind>
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[200, 200]} />
        <meshStandardMaterial color="#7f9a5b" />
      </mesh>
      <mesh position-y={0.02} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[4.4, 200]} />
        <meshStandardMaterial color="#a39a8c" />
      </mesh>
      <OrbitControls target={[0, 3.2, 0]} enableZoom={false} maxPolarAngle={1.7} />
    </Canvas>
  )
}
