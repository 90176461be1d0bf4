import { Canvas, useFrame } from '@react-three/fiber'
import { useRef, useState, type RefObject } from 'react'
import { ClothFlag, Flagpole, Wind, type ClothFlagProps } from 'sinekit'
import type { Group } from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'

const TRACK_RADIUS = 2.2

function Limb({ length, color }: { length: number; color: string }) {
  return (
    <mesh position-y={-length / 2} castShadow>
      <capsuleGeometry args={[0.07, length - 0.1, 4, 12]} />
      <meshStandardMaterial color={color} />
    </mesh>
  )
}

/** It faces +z, and goes round the track by the game's clock, from a walk to a run and back. */
function Figure({ seconds, ...flag }: ClothFlagProps & { seconds: RefObject<number> }) {
  const body = useRef<Group>(null!)
  const limbs = useRef<Group>(null!)
  const [colliders] = useState(() => [new Capsule(undefined, undefined, 0.17)])

  // A priority below 0 moves the figure before the cloth reads its place.
  useFrame(() => {
    const distance = 2.8 * seconds.current - 3 * Math.sin(0.6 * seconds.current)
    const speed = 2.8 - 1.8 * Math.cos(0.6 * seconds.current)
    const angle = distance / TRACK_RADIUS
    const stride = Math.sin(3.2 * distance)
    body.current.position.setFromCylindricalCoords(TRACK_RADIUS, angle, 0.012 * speed * stride ** 2)
    body.current.rotation.set(0.035 * speed, angle + Math.PI / 2, 0, 'YXZ')
    limbs.current.children.forEach(
      (limb, i) => (limb.rotation.x = (i % 2 ? 1 : -1) * (0.2 + 0.12 * speed) * stride),
    )
    body.current.localToWorld(colliders[0].start.set(0, 0.45, 0))
    body.current.localToWorld(colliders[0].end.set(0, 1.25, 0))
  }, -1)

  return (
    <group ref={body}>
      <mesh position-y={1.62} castShadow>
        <sphereGeometry args={[0.14]} />
        <meshStandardMaterial color="#e0b08a" />
      </mesh>
      <mesh position-y={1.1} scale-x={1.25} castShadow>
        <capsuleGeometry args={[0.17, 0.42, 8, 24]} />
        <meshStandardMaterial color="#27407c" />
      </mesh>
      <group ref={limbs}>
        <group position={[0.1, 0.82, 0]}>
          <Limb length={0.8} color="#2b2b33" />
        </group>
        <group position={[-0.1, 0.82, 0]}>
          <Limb length={0.8} color="#2b2b33" />
        </group>
        <group position={[-0.28, 1.38, 0.03]}>
          <Limb length={0.55} color="#27407c" />
        </group>
      </group>
      <group position={[0.24, 1.36, 0]} rotation={[-0.9, 0, 0.35]}>
        <Limb length={0.5} color="#27407c" />
      </group>
      <ClothFlag
        position={[0, 1.44, -0.17]}
        pin="top"
        anchor="pin"
        width={0.55}
        height={1.05}
        weight={4}
        color="#b3202c"
        shading="lit"
        colliders={colliders}
        castShadow
      />
      <Flagpole position={[0.4, 0.6, 0.34]} height={2.4}>
        <ClothFlag map="pictures/sunrise.svg" width={1.3} {...flag} />
      </Flagpole>
    </group>
  )
}

export function Game({ gameSpeed, ...flag }: ClothFlagProps & { gameSpeed: number }) {
  const seconds = useRef(0)
  useFrame((_, delta) => (seconds.current += gameSpeed * Math.min(delta, 0.1)), -2)
  return (
    <Wind strength={0} time={() => seconds.current}>
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-4, 9, 6]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Figure seconds={seconds} {...flag} />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[4, 64]} />
        <meshStandardMaterial color="#7f9a5b" />
      </mesh>
    </Wind>
  )
}

export default function Runner(props: ClothFlagProps) {
  const [gameSpeed, setGameSpeed] = useState(1)
  return (
    <>
      <Canvas
        flat
        shadows="percentage"
        camera={{ position: [0, 2.6, 8.5], rotation: [-0.14, 0, 0], fov: 38 }}
        style={{ background: 'linear-gradient(#5b95d6, #f6e7d0 70%)' }}
      >
        <Game gameSpeed={gameSpeed} {...props} />
      </Canvas>
      <label
        style={{ position: 'absolute', top: 16, left: 16, display: 'flex', gap: 8, font: '14px system-ui' }}
      >
        Game speed
        <input
          type="range"
          min={0}
          max={2}
          step={0.05}
          value={gameSpeed}
          onChange={({ target }) => setGameSpeed(target.valueAsNumber)}
        />
        {gameSpeed.toFixed(2)}×
      </label>
    </>
  )
}
