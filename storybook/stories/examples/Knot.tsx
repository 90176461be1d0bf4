import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, QuakeWater, type QuakeWaterProps } from 'sinekit'
import { TorusKnotGeometry } from 'three'

// A geometry's UVs count tiles: ten along the knot, one around it.
const knot = new TorusKnotGeometry(1, 0.36, 200, 32)
const { uv } = knot.attributes
for (let i = 0; i < uv.count; i++) uv.setX(i, uv.getX(i) * 10)

export default function Knot(props: QuakeWaterProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#1d3027, #070b0a)' }}>
      <ambientLight intensity={1} />
      <directionalLight position={[-3, 4, 4]} intensity={4} />
      <Framed margin={0.08}>
        <QuakeWater geometry={knot} {...props} />
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
