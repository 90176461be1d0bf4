import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, Wind, type WindProps } from 'sinekit'

export default function Headland(props: WindProps) {
  return (
    <Canvas flat style={{ background: 'linear-gradient(#27407c, #b57fa0 60%, #ffc890 90%)' }}>
      <hemisphereLight args={['#d5dcff', '#b08c88', 1.9]} />
      <directionalLight position={[-8, 3, 6]} color="#ffe0b8" intensity={2.6} />
      <Framed from={[-0.2, -0.06, 1]} fov={38} margin={0.08}>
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
      </Framed>
      <mesh position-y={-39.85} scale={[90, 40, 40]}>
        <sphereGeometry args={[1, 96, 48, 0, 2 * Math.PI, 0, Math.PI / 2]} />
        <meshStandardMaterial color="#574a63" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
