import { OrbitControls } from '@react-three/drei'
import { Canvas, useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { Framed, WavingFlag, type WavingFlagMesh, type WavingFlagProps } from 'sinekit'
import { Vector3, type Group } from 'three'

const front = new Vector3(0, 0, 1)
const normal = new Vector3()

/** A child of the flag, since points and normals are in the flag's own space. */
function Tassel({ x, y }: { x: number; y: number }) {
  const ref = useRef<Group>(null!)
  useFrame(() => {
    const flag = ref.current.parent as WavingFlagMesh
    flag.getPointAt({ x, y }, ref.current.position)
    ref.current.quaternion.setFromUnitVectors(front, flag.getNormalAt({ x, y }, normal))
  })
  return (
    <group ref={ref}>
      <mesh position-y={-0.03}>
        <sphereGeometry args={[0.045]} />
        <meshStandardMaterial color="#f2c56b" roughness={0.4} />
      </mesh>
      <mesh position-y={-0.18}>
        <cylinderGeometry args={[0.025, 0.065, 0.26, 10]} />
        <meshStandardMaterial color="#e0a93f" flatShading />
      </mesh>
    </group>
  )
}

export default function Tassels(props: WavingFlagProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#34425f, #10141f)' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <Framed from={[-2, 0.2, 5]} fov={40} margin={0.1}>
        <WavingFlag {...props}>
          {[0, 1, 2, 3, 4, 5, 6].map((i) => (
            <Tassel key={i} x={i / 6} y={0} />
          ))}
        </WavingFlag>
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
