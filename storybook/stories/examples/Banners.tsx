import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, Wind, type WindProps } from 'sinekit'

export default function Banners(props: WindProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#b5a189' }}>
      <ambientLight color="#c9d6ff" intensity={1.2} />
      <directionalLight
        position={[-2.5, 3, 6]}
        color="#ffedd0"
        intensity={2.8}
        castShadow
        shadow-mapSize={[1024, 1024]}
      />
      <Framed from={[1, 0, 3]} margin={0.08}>
        <Wind {...props}>
          {[-2.2, 0, 2.2].map((x) => (
            <WavingFlag
              key={x}
              map="pictures/banner.svg"
              pin="top"
              anchor="pin"
              width={1.5}
              position={[x, 1.8, 0]}
              mode="diagonal"
              castShadow
            />
          ))}
        </Wind>
        <mesh position-y={1.84} rotation-z={Math.PI / 2} castShadow>
          <capsuleGeometry args={[0.05, 6.6]} />
          <meshStandardMaterial color="#4a3020" roughness={0.5} />
        </mesh>
      </Framed>
      <mesh position-z={-1.2} receiveShadow>
        <planeGeometry args={[80, 40]} />
        <meshStandardMaterial color="#d8c3a5" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} minAzimuthAngle={-1.2} maxAzimuthAngle={1.2} />
    </Canvas>
  )
}
