import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { ClothFlag, Framed, Wind, type ClothFlagProps } from 'sinekit'
import { Plane, Vector3 } from 'three'

const colliders = [new Plane(new Vector3(0, 1, 0), 0)]

export default function Washing(props: ClothFlagProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: 'linear-gradient(#5b95d6, #f6e7d0 70%)' }}>
      <hemisphereLight args={['#e4f0ff', '#b5ae90', 1.5]} />
      <directionalLight position={[-3, 5, 6]} intensity={2.2} castShadow shadow-mapSize={[1024, 1024]} />
      <Framed from={[2.8, 0.3, 6]} fov={38} margin={0.1}>
        <Wind strength={0.7} gusts={0.9} direction={-0.9}>
          <ClothFlag
            color="#f4efe4"
            width={3}
            height={2.2}
            pin={[
              [0, 1],
              [1, 1],
            ]}
            colliders={colliders}
            position-y={1.7}
            shading="lit"
            translucency={0.4}
            interactive
            castShadow
            {...props}
          />
        </Wind>
        {[-1.54, 1.54].map((x) => (
          <mesh key={x} position={[x, 1.45, 0]} castShadow>
            <cylinderGeometry args={[0.04, 0.05, 2.9]} />
            <meshStandardMaterial color="#6b4a2f" />
          </mesh>
        ))}
      </Framed>
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[40, 64]} />
        <meshStandardMaterial color="#7f9a5b" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} maxPolarAngle={1.7} />
    </Canvas>
  )
}
