import { CameraControls, useTexture } from '@react-three/drei'
import { Canvas, useThree } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import { Underwater, useLiquids, type LevelLiquidOptions } from 'sinekit'
import { createLiquid, type Liquid } from 'sinekit/core'
import * as THREE from 'three'

type Place = [x: number, y: number, z: number]

const random = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1

function dataTexture(data: ArrayLike<number>, side: number) {
  const texture = new THREE.DataTexture(Uint8Array.from(data), side, side)
  texture.colorSpace = THREE.SRGBColorSpace
  texture.magFilter = texture.minFilter = THREE.LinearFilter
  texture.needsUpdate = true
  return texture
}

const liquidTexture = (liquid: Liquid) => dataTexture(createLiquid(liquid).data, 64)

/** As an editor would bake it: bright in the middle, and dark along the banks. */
function bakeLightMap(side = 32) {
  const texels = Array.from({ length: side * side }, (_, i) => {
    const [u, v] = [(i % side) / side, Math.floor(i / side) / side]
    const light = 255 * THREE.MathUtils.smoothstep(Math.min(u, 1 - u, v, 1 - v), 0, 0.4)
    return [light, light, light, 255]
  })
  return dataTexture(texels.flat(), side)
}

function instances(geometry: THREE.BufferGeometry, material: THREE.Material, places: Place[]) {
  const mesh = new THREE.InstancedMesh(geometry, material, places.length)
  places.forEach((place, i) => mesh.setMatrixAt(i, new THREE.Matrix4().makeTranslation(...place)))
  return mesh
}

function placed(geometry: THREE.BufferGeometry, material: THREE.Material, place: Place, turn = 0) {
  const mesh = new THREE.Mesh(geometry, material)
  mesh.position.set(...place)
  mesh.rotation.set(turn, turn * 2, turn / 2)
  return mesh
}

// Seen from above. A digit is a wall of that height, ~ is water, % is slime, = is lava, A is a doorway, and T is a tunnel.
const plan = [
  '4554457778778',
  '4%%%%47=====7',
  '3%%%%37=====7',
  '3%%%%37=====7',
  '3333337AAAAA7',
  '2111111111112',
  '1~~11~~~~~~11',
  '1~~TT~~~~~~~1',
  '1~~TT~~~~~~~1',
  '2~~11~~~~~~11',
  '3211111111112',
]

/** Which layers of a cell are stone. There is a cellar under the lava. */
function isStone(cell: string, layer: number) {
  if (cell === '~') return layer < -3
  if (cell === 'T') return layer < -3 || layer === -1 || layer === 0
  if (cell === '%') return layer < 0
  if (cell === '=') return layer < 1 || layer === 3
  return cell === 'A' ? layer < 1 || layer >= 3 : layer < Number(cell)
}

/** Stands in for `useGLTF('level.glb').scene`: ordinary meshes, whose liquids' names start with a star. */
function buildLevel(stoneMap: THREE.Texture) {
  const blocks: Place[] = []
  const tiles: Place[] = []
  plan.forEach((row, z) =>
    [...row].forEach((cell, x) => {
      for (let layer = -4; layer < (Number(cell) || 7); layer++) {
        if (isStone(cell, layer)) blocks.push([x, layer * 0.5 + 0.25, z])
      }
      if (cell === '~') tiles.push([x, 0.3, z])
    }),
  )

  Object.assign(stoneMap, { colorSpace: THREE.SRGBColorSpace, magFilter: THREE.NearestFilter })
  const masonry = new THREE.MeshLambertMaterial({ map: stoneMap })
  const stone = instances(new THREE.BoxGeometry(1, 0.5, 1), masonry, blocks)
  blocks.forEach((_, i) => stone.setColorAt(i, new THREE.Color().setScalar(0.55 + random(i) * 0.45)))

  const surface = (width: number, depth: number) =>
    new THREE.PlaneGeometry(width, depth).rotateX(-Math.PI / 2)
  const baked = { lightMap: bakeLightMap(), lightMapIntensity: 2 }
  const [water, slime, lava] = (['water', 'slime', 'lava'] as const).map((liquid) => {
    const own = { name: `*${liquid}`, map: liquidTexture(liquid), side: THREE.DoubleSide }
    return new THREE.MeshLambertMaterial(liquid === 'water' ? own : { ...own, ...baked, color: '#999' })
  })
  const level = new THREE.Group().add(
    stone,
    instances(surface(1, 1), water, tiles),
    placed(surface(4, 3), slime, [2.5, 1.3, 2]),
    placed(surface(5, 3), lava, [9, 3.3, 2]),
  )

  const gold = new THREE.MeshPhongMaterial({ color: '#ffb020', emissive: '#d0700a', flatShading: true })
  const crystal = new THREE.MeshPhongMaterial({ color: '#ff5ad2', emissive: '#c81e96', flatShading: true })
  const coin = new THREE.CylinderGeometry(0.14, 0.14, 0.04, 10)
  const shard = new THREE.OctahedronGeometry(0.15).scale(1, 3.4, 1)
  level.add(placed(new THREE.TorusGeometry(0.55, 0.12, 6, 12), gold, [6, -0.9, 7.2], 2))
  for (let i = 1; i <= 60; i++) {
    const [angle, reach] = [i * 2.4, Math.sqrt(i) * 0.17]
    const place: Place = [6 + Math.cos(angle) * reach, -1.45, 7.2 + Math.sin(angle) * reach]
    level.add(placed(coin, gold, place, random(i) * 0.3))
  }
  const beds: Place[] = [
    [1, -1.2, 6.8],
    [1.2, 0.3, 1.2],
    [7.4, 2.3, 1.2],
    [8.4, 0.75, 1.6],
  ]
  for (let i = 1; i <= 20; i++) {
    const [x, y, z] = beds[i % beds.length]
    level.add(placed(shard, crystal, [x + random(i), y, z + random(i + 9)], random(i + 40) * 0.8 - 0.4))
  }
  return level
}

const looks: Record<string, LevelLiquidOptions> = {
  '*water': { opacity: 0.55, glow: 0.3 },
  '*slime': { glow: 0.6 },
  '*lava': { glow: 0.9, flow: [0, -0.08] },
}
const fogs: Record<string, string> = { '*water': '#0c4a66', '*slime': '#2c5a0c', '*lava': '#b03808' }

function Level(options: LevelLiquidOptions) {
  const stoneMap = useTexture('pictures/stone.png')
  const [level] = useState(() => buildLevel(stoneMap))
  const [fog, setFog] = useState<string>()
  const liquids = useLiquids(
    level,
    ({ name }) => name in looks && { align: 'world', resolution: 256, ...looks[name], ...options },
  )
  return (
    <>
      <primitive object={level} />
      <Underwater
        within={liquids}
        onChange={(submerged, source) => {
          const { material } = source as THREE.Mesh<THREE.BufferGeometry, THREE.Material>
          setFog(submerged ? fogs[material.name] : undefined)
        }}
      />
      <fogExp2 attach="fog" args={['black']} color={fog ?? 'black'} density={fog ? 0.17 : 0} />
    </>
  )
}

/** Where the camera is, and what it looks at. */
const views: Record<string, [Place, Place]> = {
  Above: [
    [3, 11, 19],
    [6, -0.4, 5],
  ],
  Water: [
    [9.6, -0.5, 8.4],
    [9, -0.55, 8.2],
  ],
  Tunnel: [
    [4.3, -1, 8.1],
    [4, -1, 8.05],
  ],
  Slime: [
    [4.2, 0.7, 3.1],
    [3.9, 0.72, 2.93],
  ],
  Lava: [
    [11, 2.7, 3.1],
    [10.7, 2.72, 2.96],
  ],
  Cellar: [
    [11, 1, 3.2],
    [10.7, 1, 3.06],
  ],
}

function Flight({ to }: { to: string }) {
  const controls = useRef<CameraControls>(null!)
  useEffect(() => {
    const flyTo = ([eye, target]: Place[]) => controls.current.setLookAt(...eye, ...target, true)
    let isWanted = true
    // A camera swims into the tunnel from the pool. One that flew in through the rock would be dry.
    if (to === 'Tunnel') void flyTo(views.Water).then(() => (isWanted ? flyTo(views.Tunnel) : undefined))
    else void flyTo(views[to])
    return () => void (isWanted = false)
  }, [to])
  // A narrow canvas would crop the level's sides.
  const zoom = useThree(({ viewport }) => Math.min(1, viewport.aspect / 1.2))
  useEffect(() => void controls.current.zoomTo(zoom), [zoom])
  // The wheel is left to the page.
  return <CameraControls ref={controls} smoothTime={0.5} mouseButtons-wheel={0} />
}

export default function Forge(props: LevelLiquidOptions) {
  const [view, setView] = useState('Above')
  return (
    <>
      <Canvas
        flat
        camera={{ position: views.Above[0], fov: 45, near: 0.05 }}
        style={{ background: 'radial-gradient(#241a2c, #07060b)' }}
      >
        <hemisphereLight args={['#aab8ff', '#50404c', 1.5]} />
        <pointLight position={[9, 4.6, 2.4]} color="#ff6a1e" intensity={30} />
        <pointLight position={[2.5, 2.6, 2]} color="#9be03c" intensity={12} />
        <pointLight position={[6, 2, 7]} color="#4fe0e6" intensity={24} />
        <Level {...props} />
        <Flight to={view} />
      </Canvas>
      <div
        style={{
          position: 'absolute',
          inset: 'auto 0 16px',
          display: 'flex',
          justifyContent: 'center',
          gap: 8,
        }}
      >
        {Object.keys(views).map((name) => (
          <button key={name} aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
      </div>
    </>
  )
}
