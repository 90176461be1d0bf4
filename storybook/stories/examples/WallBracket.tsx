import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, WavingFlag, Wind, type FlagpoleProps } from 'sinekit'

const pictures = ['pictures/sunrise.svg', 'pictures/swallowtail.svg', undefined]

export default function WallBracket(props: FlagpoleProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#a9d3f2' }}>
      <hemisphereLight args={['#e4f0ff', '#c9b79a', 1.8]} />
      <directionalLight position={[6, 6, 7]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Framed from={[7, -0.4, 4.4]} fov={40} margin={0.08}>
        <Wind strength={0.3} direction={Math.PI}>
          {pictures.map((map, i) => (
            <group key={i} position={[3 - 3 * i, -1, 0]}>
              <Flagpole rotation-x={0.9} height={3.4} foot={false} {...props}>
                <WavingFlag map={map} width={2.1} phase={i / 3} shading="lit" castShadow />
              </Flagpole>
              <mesh castShadow>
                <boxGeometry args={[0.2, 0.4, 0.15]} />
                <meshStandardMaterial color="#3b3733" />
              </mesh>
            </group>
          ))}
        </Wind>
      </Framed>
      <mesh position={[2, 0, -2]} receiveShadow>
        <boxGeometry args={[14, 20, 4]} />
        <meshStandardMaterial color="#e3cfae" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
