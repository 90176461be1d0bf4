import { Canvas, useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { ClothFlag, Flagpole, type ClothFlagProps } from 'sinekit'
import type { Group } from 'three'

function Bearer(cloth: ClothFlagProps) {
  const body = useRef<Group>(null!)
  // It runs to and fro, and leans into each start and stop.
  useFrame(({ clock }) => {
    const angle = 1.2 * clock.elapsedTime
    const stride = Math.abs(Math.cos(angle) * Math.sin(9 * angle))
    body.current.position.set(3 * Math.sin(angle), 0.08 * stride, 0.8 * Math.cos(angle))
    body.current.rotation.z = 0.15 * Math.sin(angle) - 0.1 * Math.cos(angle)
  })
  return (
    <group ref={body}>
      <mesh position-y={0.55} castShadow>
        <capsuleGeometry args={[0.25, 0.6, 8, 24]} />
        <meshStandardMaterial color="#27407c" />
      </mesh>
      <Flagpole position={[0, 0.4, 0.28]} height={2.9}>
        <ClothFlag map="pictures/sunrise.svg" width={1.7} {...cloth} />
      </Flagpole>
    </group>
  )
}

export default function Runner(props: ClothFlagProps) {
  return (
    <Canvas
      flat
      shadows="percentage"
      camera={{ position: [0, 2.6, 9], rotation: [-0.1, 0, 0], fov: 38 }}
      style={{ height: '100vh', background: 'linear-gradient(#5b95d6, #f6e7d0 70%)' }}
    >
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-4, 9, 6]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Bearer {...props} />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[5.5, 64]} />
        <meshStandardMaterial color="#7f9a5b" />
      </mesh>
    </Canvas>
  )
}
