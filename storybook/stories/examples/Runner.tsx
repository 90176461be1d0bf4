import { useAnimations, useGLTF } from '@react-three/drei'
import { Canvas, createPortal, useFrame } from '@react-three/fiber'
import { useEffect, useRef, useState, type RefObject } from 'react'
import { ClothFlag, Flagpole, Framed, Wind, type ClothFlagProps } from 'sinekit'
import { MathUtils, type Group, type Mesh } from 'three'

const TRACK_RADIUS = 2
/** Units a second. */
const [WALK, RUN] = [1.2, 4]

/** It faces +z, and goes round the track by the game's clock, from a walk to a run and back. */
function Figure({ seconds, ...cape }: ClothFlagProps & { seconds: RefObject<number> }) {
  const { scene, nodes, animations } = useGLTF('pictures/figure.glb')
  const figure = useRef<Group>(null!)
  const body = useRef<Mesh>(null)
  const { actions } = useAnimations(animations, figure)
  useEffect(() => scene.traverse((part) => (part.castShadow = true)), [scene])

  // A priority below 0 moves the figure before the cloth reads its place.
  useFrame(() => {
    const effort = (1 - Math.cos(0.6 * seconds.current)) / 2
    const secondsRun = (seconds.current - Math.sin(0.6 * seconds.current) / 0.6) / 2
    const angle = (WALK * seconds.current + (RUN - WALK) * secondsRun) / TRACK_RADIUS
    figure.current.position.setFromCylindricalCoords(TRACK_RADIUS, angle, 0)
    figure.current.rotation.y = angle + Math.PI / 2
    const time = MathUtils.euclideanModulo(0.9 * seconds.current + 0.6 * secondsRun, 1)
    Object.assign(actions.Walk!.play(), { paused: true, time, weight: 1 - effort })
    Object.assign(actions.Run!.play(), { paused: true, time, weight: effort })
  }, -1)

  return (
    <>
      <primitive ref={figure} object={scene} />
      {createPortal(
        <>
          {/* Make the capsule visible while you fit it. The cape must start just behind it. */}
          <mesh ref={body} position={[0, -0.35, 0.04]} visible={false}>
            <capsuleGeometry args={[0.19, 0.75]} />
          </mesh>
          <ClothFlag
            position={[0, 0.22, -0.16]}
            pin="top"
            anchor="pin"
            width={0.55}
            height={1.05}
            weight={20}
            color="#b3202c"
            shading="lit"
            colliders={[body]}
            castShadow
            {...cape}
          />
        </>,
        nodes.Chest,
      )}
      {createPortal(
        <Flagpole position-y={-0.45} height={2.3} poleColor="#6b4a2f" foot={false}>
          <ClothFlag map="pictures/sunrise.svg" width={1.1} shading="lit" castShadow />
        </Flagpole>,
        nodes.RightHand,
      )}
    </>
  )
}

function Game({ gameSpeed, ...cape }: ClothFlagProps & { gameSpeed: number }) {
  const seconds = useRef(0)
  useFrame((_, delta) => (seconds.current += gameSpeed * Math.min(delta, 0.1)), -2)
  return (
    <Wind strength={0} time={() => seconds.current}>
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.9]} />
      <directionalLight position={[-4, 9, 6]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Figure seconds={seconds} {...cape} />
      {/* The room that the runner needs is framed, so that the camera holds still from the start. */}
      <Framed from={[0, 0.2, 1]} margin={0.02}>
        <mesh position-y={1.55}>
          <cylinderGeometry args={[TRACK_RADIUS + 0.9, TRACK_RADIUS + 0.4, 3.1]} />
          <meshBasicMaterial visible={false} />
        </mesh>
      </Framed>
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[TRACK_RADIUS + 0.8, 64]} />
        <meshStandardMaterial color="#7f9a5b" />
      </mesh>
    </Wind>
  )
}

export default function Runner(props: ClothFlagProps) {
  const [gameSpeed, setGameSpeed] = useState(1)
  return (
    <>
      <Canvas flat shadows="percentage" style={{ background: 'linear-gradient(#5b95d6, #f6e7d0 70%)' }}>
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
