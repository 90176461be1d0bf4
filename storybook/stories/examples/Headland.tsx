import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, WavingFlag, Wind, type WindProps } from 'sinekit'

export default function Headland(props: WindProps) {
  return (
    <Canvas
      flat
      camera={{ position: [-1.5, 2.5, 13.5], fov: 38 }}
      style={{ background: 'linear-gradient(#27407c, #b57fa0 60%, #ffc890 90%)' }}
    >
      <hemisphereLight args={['#d5dcff', '#b08c88', 1.9]} />
      <directionalLight position={[-8, 3, 6]} color="#ffe0b8" intensity={2.6} />
      <Wind {...props}>
        <Flagpole position-x={-4.6} height={6.2}>
          <WavingFlag map="pictures/swallowtail.svg" shading="lit" />
        </Flagpole>
        <Flagpole height={7.6}>
          <WavingFlag map="pictures/sunrise.svg" shading="lit" />
        </Flagpole>
        <Flagpole position-x={4.6} height={6.2}>
          <WavingFlag shading="lit" />
        </Flagpole>
      </Wind>
      <mesh position-y={-1.9} scale={[20, 2, 8]}>
        <sphereGeometry args={[1, 96, 48]} />
        <meshStandardMaterial color="#574a63" />
      </mesh>
      <OrbitControls target={[1.2, 3.8, 0]} enableZoom={false} />
    </Canvas>
  )
}
