import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Flagpole, Framed, QuakeWater, WavingFlag, Wind, type FramedProps } from 'sinekit'

export default function Island(props: FramedProps) {
  return (
    <Canvas flat style={{ background: '#a9d3f2' }}>
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-5, 7, 7]} intensity={2.2} />
      <Framed {...props}>
        <Wind>
          <Flagpole position-y={0.5} height={4.4} foot={false}>
            <WavingFlag map="pictures/sunrise.svg" width={2.6} shading="lit" />
          </Flagpole>
        </Wind>
        <mesh scale={[2.2, 0.6, 2]}>
          <sphereGeometry args={[1, 32, 12, 0, 2 * Math.PI, 0, Math.PI / 2]} />
          <meshStandardMaterial color="#e3c88c" />
        </mesh>
      </Framed>
      {/* The sea is outside the frame, so the camera does not try to show all of it. */}
      <QuakeWater rotation-x={-Math.PI / 2} width={600} height={600} tileSize={4} resolution={256} />
      <OrbitControls makeDefault enableZoom={false} maxPolarAngle={1.5} />
    </Canvas>
  )
}
