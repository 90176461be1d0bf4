import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, useQuakeWaterTexture, type QuakeWaterTextureOptions } from 'sinekit'
import { NoColorSpace } from 'three'

function Dome(options: QuakeWaterTextureOptions) {
  const ripples = useQuakeWaterTexture({ ...options, colorSpace: NoColorSpace })
  return (
    <mesh>
      <sphereGeometry args={[2, 64, 24, 0, Math.PI * 2, 0, Math.PI / 2]} />
      {/* A cut-out, because the two renderers blend translucent colours differently. */}
      <meshBasicMaterial color="#5ff2ff" alphaMap={ripples} alphaTest={0.35} />
    </mesh>
  )
}

export default function ForceField(props: QuakeWaterTextureOptions) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#16263d, #06090f)' }}>
      <ambientLight intensity={0.8} />
      <directionalLight position={[-3, 5, 4]} intensity={3} />
      <Framed from={[0, 1, 4]} margin={0.1}>
        <Dome {...props} />
        <mesh position-y={0.9} rotation-y={0.5} scale={[0.55, 0.8, 0.55]}>
          <octahedronGeometry />
          <meshStandardMaterial color="#ff4d2e" emissive="#801000" flatShading />
        </mesh>
        <mesh position-y={-0.1}>
          <cylinderGeometry args={[2.15, 2.3, 0.2, 64]} />
          <meshStandardMaterial color="#1c2436" />
        </mesh>
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
