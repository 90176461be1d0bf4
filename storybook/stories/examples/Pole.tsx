import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, Wind, type FlagpoleProps } from 'sinekit'

export default function Pole(props: FlagpoleProps) {
  return (
    <Canvas
      flat
      shadows="percentage"
      style={{ background: 'linear-gradient(#2f74c4, #a9d3f2 70%, #fdeccf)' }}
    >
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-5, 7, 7]} intensity={2.4} castShadow shadow-camera-top={9} />
      <Framed from={[-0.2, 0, 1]} fov={40} margin={0.08}>
        <Wind>
          <Flagpole {...props}>
            <WavingFlag map="pictures/sunrise.svg" shading="lit" />
          </Flagpole>
        </Wind>
      </Framed>
      <mesh position-y={-2.98} scale={[14, 3, 12]} receiveShadow>
        <sphereGeometry args={[1, 64, 48]} />
        <meshStandardMaterial color="#5f9a48" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
