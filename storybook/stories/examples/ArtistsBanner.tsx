import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Framed, WavingFlag, type WavingFlagProps } from 'sinekit'
import { BoxGeometry, Color, Float32BufferAttribute, MeshStandardMaterial } from 'three'

const [WIDTH, HEIGHT] = [1.8, 3.4]

/** It stands in for a model: thick felt with a torn hem, painted in its vertices. */
function modelBanner() {
  const geometry = new BoxGeometry(WIDTH, HEIGHT, 0.03, 72, 128, 1)
  const { position } = geometry.attributes
  const [blue, gold, scorched] = [new Color('#1d3f8f'), new Color('#e9b949'), new Color('#17120f')]
  const colors = []
  for (let i = 0; i < position.count; i++) {
    const [x, y] = [position.getX(i), position.getY(i)]
    const down = 0.5 - y / HEIGHT
    const torn = 0.5 * Math.abs(x) + 0.3 * Math.abs(Math.sin(7 * x + 1)) + 0.14 * Math.abs(Math.sin(23 * x))
    position.setY(i, y + torn * down ** 6)

    const fromDiamond = Math.abs(Math.abs(x) / 0.5 + Math.abs(y - 0.45) / 0.8 - 0.85) * 0.4 - 0.06
    const fromCentre = (Math.abs(x) / 0.5 + Math.abs(y - 0.45) / 0.8 - 0.35) * 0.4
    const fromBorder = Math.abs(Math.abs(x) - 0.76) - 0.04
    const gilded = Math.min(1, Math.max(0, 0.5 - Math.min(fromDiamond, fromCentre, fromBorder) / 0.04))
    colors.push(
      ...blue
        .clone()
        .lerp(gold, gilded)
        .lerp(scorched, down ** 12)
        .toArray(),
    )
  }
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 3))
}

const geometry = modelBanner()
const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.85 })

export default function ArtistsBanner(props: WavingFlagProps) {
  return (
    <Canvas flat shadows="percentage" style={{ background: '#4a4038' }}>
      <ambientLight color="#c9d6ff" intensity={1.1} />
      <directionalLight
        position={[-4, 3, 5]}
        color="#ffe7c2"
        intensity={3}
        castShadow
        shadow-mapSize={[1024, 1024]}
      />
      <Framed from={[1, 0, 2]} margin={0.08}>
        <WavingFlag geometry={geometry} material={material} castShadow {...props} />
        <mesh position-y={HEIGHT / 2} rotation-z={Math.PI / 2} castShadow>
          <capsuleGeometry args={[0.05, 2.2]} />
          <meshStandardMaterial color="#3a2618" roughness={0.5} />
        </mesh>
      </Framed>
      <mesh position-z={-0.9} receiveShadow>
        <planeGeometry args={[60, 30]} />
        <meshStandardMaterial color="#a39480" />
      </mesh>
      <OrbitControls makeDefault enableZoom={false} minAzimuthAngle={-1.2} maxAzimuthAngle={1.2} />
    </Canvas>
  )
}
