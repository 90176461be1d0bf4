import { Canvas, useFrame } from '@react-three/fiber'
import { useRef, useState } from 'react'
import { WavingFlag, type WavingFlagMesh } from 'sinekit'
import { MathUtils } from 'three'

const [BREEZE, GALE] = [0.45, 1]

function Flag({ excited }: { excited: boolean }) {
  const flag = useRef<WavingFlagMesh>(null!)
  useFrame((_, delta) => {
    flag.current.wind = MathUtils.damp(flag.current.wind, excited ? GALE : BREEZE, 3, delta)
  })
  return <WavingFlag ref={flag} pin="left" wind={BREEZE} position-y={0.5} />
}

export default function ByRef() {
  const [hovered, setHovered] = useState(false)
  return (
    <Canvas
      flat
      camera={{ position: [0, 0, 8.5], fov: 40 }}
      style={{ background: 'radial-gradient(#34425f, #10141f)' }}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <Flag excited={hovered} />
      <mesh position={[-1.53, -2.3, 0]}>
        <capsuleGeometry args={[0.03, 8]} />
        <meshBasicMaterial color="#cfd4dc" />
      </mesh>
    </Canvas>
  )
}
