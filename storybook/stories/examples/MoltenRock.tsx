import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, useQuakeWaterTexture, type QuakeWaterTextureOptions } from 'sinekit'

function Boulder(options: QuakeWaterTextureOptions) {
  const lava = useQuakeWaterTexture(options)
  return (
    <mesh>
      <sphereGeometry args={[1.5, 64, 32]} />
      <meshStandardMaterial
        map={lava}
        color="#777"
        emissiveMap={lava}
        emissive="#fff"
        emissiveIntensity={1.1}
        roughness={0.35}
      />
    </mesh>
  )
}

export default function MoltenRock(props: QuakeWaterTextureOptions) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(circle, #8a2a08, #24090a 45%, #09060a 80%)' }}>
      <directionalLight position={[-4, 5, 3]} color="#b9c8ff" intensity={1.5} />
      <pointLight color="#ff6a1a" intensity={40} />
      <Framed from={[0, 1, 5]} fov={40} margin={0.08}>
        <Boulder {...props} />
        {Array.from({ length: 14 }, (_, i) => (
          <mesh
            key={i}
            position={[Math.sin(i * 0.449) * 2.7, Math.sin(i * 0.449) * 0.5 - 0.2, Math.cos(i * 0.449) * 2.7]}
            rotation={[i, i * 2, 0]}
          >
            <dodecahedronGeometry args={[0.12 + ((i * 7) % 5) * 0.04]} />
            <meshStandardMaterial color="#5b5150" flatShading />
          </mesh>
        ))}
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
