import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, Wind, type WavingFlagProps } from 'sinekit'

export default function WallBanner(props: WavingFlagProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#b5a189' }}>
      <ambientLight color="#c9d6ff" intensity={1.2} />
      <directionalLight
        position={[-5, 4, 5]}
        color="#ffedd0"
        intensity={3}
        castShadow
        shadow-mapSize={[1024, 1024]}
      />
      <Framed from={[1, 0, 3]} margin={0.08}>
        <Wind direction={0.2}>
          <WavingFlag
            map="pictures/banner.svg"
            width={1.5}
            pin="top"
            anchor="pin"
            wall
            shading="lit"
            castShadow
            {...props}
          />
        </Wind>
        <mesh rotation-z={Math.PI / 2} castShadow>
          <capsuleGeometry args={[0.05, 1.8]} />
          <meshStandardMaterial color="#4a3020" roughness={0.5} />
        </mesh>
      </Framed>
      <mesh position-z={-0.1} receiveShadow>
        <planeGeometry args={[80, 40]} />
        <meshStandardMaterial color="#d8c3a5" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} minAzimuthAngle={-1.2} maxAzimuthAngle={1.2} />
    </Canvas>
  )
}
