import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, WavingFlag, Wind, type FlagpoleProps } from 'sinekit'

const pictures = ['pictures/sunrise.svg', 'pictures/swallowtail.svg', undefined]

export default function WallBracket(props: FlagpoleProps) {
  return (
    <Canvas
      flat
      shadows="percentage"
      camera={{ position: [7.5, -0.6, 6], fov: 40 }}
      style={{ background: '#a9d3f2' }}
    >
      <hemisphereLight args={['#e4f0ff', '#c9b79a', 1.8]} />
      <directionalLight position={[6, 6, 7]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Wind strength={0.3} direction={Math.PI}>
        {pictures.map((map, i) => (
          <group key={i} position={[3 - 3 * i, -1, 0]}>
            <Flagpole rotation-x={0.9} height={3.4} {...props}>
              <WavingFlag map={map} width={2.1} phase={i / 3} shading="lit" castShadow />
            </Flagpole>
            <mesh castShadow>
              <boxGeometry args={[0.2, 0.4, 0.15]} />
              <meshStandardMaterial color="#3b3733" />
            </mesh>
          </group>
        ))}
      </Wind>
      <mesh position={[2, 0, -2]} receiveShadow>
        <boxGeometry args={[14, 20, 4]} />
        <meshStandardMaterial color="#e3cfae" />
      </mesh>
      <OrbitControls target={[0.6, -0.2, 1.6]} enableZoom={false} />
    </Canvas>
  )
}
