import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, QuakeWater, type QuakeWaterProps } from 'sinekit'
import { Vector2 } from 'three'

const profile = (...points: [number, number][]) => points.map(([x, y]) => new Vector2(x, y))
const rim = profile([3.3, -0.5], [3.3, 0.2], [3.25, 0.25], [2.95, 0.25], [2.9, 0.2], [2.9, -0.1])
const pedestal = profile([0.5, 0], [0.45, 0.2], [0.2, 0.35], [0.16, 1], [0.4, 1.2], [0, 1.2])

export default function Fountain(props: QuakeWaterProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: 'radial-gradient(#4a4358, #14121c)' }}>
      <ambientLight color="#a9bcff" intensity={0.8} />
      <directionalLight
        position={[-5, 5, -1]}
        color="#fff0d4"
        intensity={4}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.04}
      />
      <Framed from={[0, 2, 3]} fov={40}>
        <QuakeWater rotation-x={-Math.PI / 2} receiveShadow {...props}>
          <circleGeometry args={[3, 64]} />
        </QuakeWater>
        {[rim, pedestal].map((points, i) => (
          <mesh key={i} castShadow receiveShadow>
            <latheGeometry args={[points, 64]} />
            <meshStandardMaterial color="#cbbfa8" />
          </mesh>
        ))}
        <mesh position-y={1.7} castShadow>
          <sphereGeometry args={[0.52]} />
          <meshStandardMaterial color="#e8b04a" roughness={0.35} />
        </mesh>
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
