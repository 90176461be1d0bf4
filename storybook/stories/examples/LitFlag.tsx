import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, type WavingFlagProps } from 'sinekit'

export default function LitFlag(props: WavingFlagProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#10141f' }}>
      <ambientLight color="#8fa8e0" intensity={0.55} />
      <spotLight
        position={[-6.5, 5, 6]}
        color="#ffe9c9"
        intensity={440}
        angle={0.55}
        penumbra={0.7}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.03}
        shadow-radius={2}
      />
      <group position={[-1.1, 0.9, 0]}>
        <Framed from={[1, -0.5, 7]} fov={40} margin={0.18}>
          <WavingFlag castShadow receiveShadow {...props} />
        </Framed>
        <mesh position={[-1.68, -2.8, 0]} castShadow>
          <capsuleGeometry args={[0.04, 8]} />
          <meshStandardMaterial color="#8a5a33" roughness={0.4} />
        </mesh>
      </group>
      <mesh position-z={-2.2} receiveShadow>
        <planeGeometry args={[60, 30]} />
        <meshStandardMaterial color="#d9d2c5" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} minAzimuthAngle={-1} maxAzimuthAngle={1} />
    </Canvas>
  )
}
