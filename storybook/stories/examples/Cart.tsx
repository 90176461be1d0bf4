import { OrbitControls } from '@react-three/drei'
import { Canvas, useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { Flagpole, Framed, WavingFlag, type FlagpoleProps } from 'sinekit'
import type { Group } from 'three'

const wheels = [-0.6, 0.6].flatMap((z) => [-0.5, 0.5].map((x) => [x, 0.25, z] as const))

function Vehicle(pole: FlagpoleProps) {
  const track = useRef<Group>(null!)
  // It speeds up, and stops once a lap.
  useFrame(({ clock }) => {
    const angle = 0.8 * clock.elapsedTime
    track.current.rotation.y = Math.sin(angle) - angle
  })
  return (
    <group ref={track}>
      <group position-x={2.6}>
        <mesh position-y={0.5} castShadow>
          <boxGeometry args={[0.9, 0.45, 1.8]} />
          <meshStandardMaterial color="#8a5a32" />
        </mesh>
        {wheels.map((position) => (
          <mesh key={String(position)} position={position} rotation-z={Math.PI / 2} castShadow>
            <cylinderGeometry args={[0.25, 0.25, 0.1]} />
            <meshStandardMaterial color="#2e2a26" />
          </mesh>
        ))}
        <Flagpole position={[0, 0.7, 0.7]} height={2.6} {...pole}>
          <WavingFlag map="pictures/swallowtail.svg" width={1.5} wind={0} shading="lit" castShadow />
        </Flagpole>
        <Flagpole position={[0, 0.7, -0.7]} rotation-x={-0.3} height={1.6} {...pole}>
          <WavingFlag
            map="pictures/swallowtail.svg"
            width={1.1}
            wind={0}
            phase={0.4}
            shading="lit"
            castShadow
          />
        </Flagpole>
      </group>
    </group>
  )
}

export default function Cart(props: FlagpoleProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#a9d3f2' }}>
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-5, 9, 6]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Framed from={[0, 1, 3.5]} fov={38} margin={0.03}>
        <Vehicle {...props} />
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <circleGeometry args={[4, 64]} />
          <meshStandardMaterial color="#c9b27f" />
        </mesh>
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
