import { OrbitControls, useGLTF } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Underwater, useLiquids } from 'sinekit'

function Level() {
  const { scene } = useGLTF('pictures/level.glb')
  const liquids = useLiquids(scene, ({ name }) => {
    if (name === 'water') return { opacity: 0.7 }
    if (name === 'lava') return { mode: 'quake', glow: 1.5 }
  })
  return (
    <>
      <primitive object={scene} />
      <Underwater within={liquids} />
    </>
  )
}

export default function GltfLevel() {
  return (
    <Canvas flat camera={{ position: [2, 3.6, 5.6], fov: 50 }} style={{ background: '#10141f' }}>
      <hemisphereLight args={['#dfe6ff', '#5a4a48', 2.4]} />
      <pointLight position-y={1.8} color="#ff8a3a" intensity={25} />
      <Level />
      <OrbitControls enableZoom={false} enablePan={false} maxPolarAngle={1.9} />
    </Canvas>
  )
}
