import { OrbitControls, useTexture } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { useState } from 'react'
import { useLiquids, type LevelLiquidOptions } from 'sinekit'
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

/** As an editor would bake it: bright under the fall, and dark along the banks. */
function bakeLightMap(side = 64) {
  const texels = Array.from({ length: side * side }, (_, i) => {
    const [u, v] = [(i % side) / side, Math.floor(i / side) / side]
    const bank = THREE.MathUtils.smoothstep(Math.min(u, 1 - u, v), 0, 0.36)
    const light = 255 * bank * (0.35 + 0.65 * v)
    return [light, light * 0.93, light * 0.85, 255]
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

// Seen from above. A digit is a wall of that height, ~ is water, and = is lava.
const plan = [
  '4566556676765',
  '411112112===4',
  '31~~~~111===3',
  '2~~~~~~11===2',
  '2~~~~~~~1===2',
  '1~~~~~~~1===1',
  '1~~~~~~~1===1',
  '1~~~~~~111121',
  '21~~~~1111111',
  '3211111111112',
]

/** Stands in for `useGLTF('level.glb').scene`: ordinary meshes, whose liquids' names start with a star. */
function buildLevel(stoneMap: THREE.Texture) {
  const level = new THREE.Group()
  const blocks: Place[] = []
  const pools: Place[] = []
  plan.forEach((row, z) =>
    [...row].forEach((cell, x) => {
      const top = Number(cell) || (cell === '~' ? -2 : -1)
      for (let y = -3; y < top; y++) blocks.push([x, y * 0.5 + random(x * 7 + z) * 0.08, z])
      if (cell === '~') pools.push([x, 0, z])
    }),
  )

  Object.assign(stoneMap, { colorSpace: THREE.SRGBColorSpace, magFilter: THREE.NearestFilter })
  const masonry = new THREE.MeshLambertMaterial({ map: stoneMap })
  const stone = instances(new THREE.BoxGeometry(1, 0.5, 1), masonry, blocks)
  blocks.forEach((_, i) => stone.setColorAt(i, new THREE.Color().setScalar(0.55 + random(i) * 0.45)))

  const water = new THREE.MeshPhongMaterial({ name: '*water', map: liquidTexture('water'), opacity: 0.36 })
  Object.assign(water, { transparent: true, emissiveMap: water.map, emissive: new THREE.Color('#4fd6d0') })
  level.add(stone, instances(new THREE.PlaneGeometry().rotateX(-Math.PI / 2), water, pools))

  const map = liquidTexture('lava')
  const glow = { map, emissiveMap: map, emissive: '#70281a', color: '#555', lightMapIntensity: 50 }
  const lake = new THREE.MeshLambertMaterial({ name: '*lava', lightMap: bakeLightMap(), ...glow })
  const fall = new THREE.MeshLambertMaterial({ name: '*lavafall', ...glow, emissive: 'white' })
  level.add(
    placed(new THREE.PlaneGeometry(3, 6).rotateX(-Math.PI / 2), lake, [10, 0, 3.5]),
    placed(new THREE.BoxGeometry(1, 2.8, 0.3), fall, [10, 1.3, 0.6]),
  )

  const gold = new THREE.MeshPhongMaterial({ color: '#ffb020', emissive: '#d0700a', flatShading: true })
  const crystal = new THREE.MeshPhongMaterial({ color: '#ff5ad2', emissive: '#c81e96', flatShading: true })
  const coin = new THREE.CylinderGeometry(0.14, 0.14, 0.04, 10)
  const shard = new THREE.OctahedronGeometry(0.2).scale(1, 3.4, 1)
  level.add(placed(new THREE.TorusGeometry(0.55, 0.12, 6, 12), gold, [4.4, -0.72, 4.2], 2))
  for (let i = 1; i <= 60; i++) {
    const [angle, reach] = [i * 2.4, Math.sqrt(i) * 0.19]
    const place: Place = [4.4 + Math.cos(angle) * reach, -1.18, 4.2 + Math.sin(angle) * reach]
    level.add(placed(coin, gold, place, random(i) * 0.3))
  }
  for (let i = 1; i <= 7; i++) {
    const place: Place = [1.3 + random(i) * 1.1, -1 + random(i + 20) * 0.9, 3 + random(i + 9) * 1.4]
    level.add(placed(shard, crystal, place, random(i + 40) * 0.8 - 0.4))
  }
  return level
}

const flows: Record<string, [number, number]> = { '*lava': [0, -0.08], '*lavafall': [0, -0.5] }

function Level(options: LevelLiquidOptions) {
  const stoneMap = useTexture('pictures/stone.png')
  const [level] = useState(() => buildLevel(stoneMap))
  useLiquids(
    level,
    ({ name }) => name.startsWith('*') && { align: 'world', flow: flows[name], resolution: 256, ...options },
  )
  return <primitive object={level} />
}

export default function Forge(props: LevelLiquidOptions) {
  return (
    <Canvas
      flat
      camera={{ position: [2.6, 11, 18.5], fov: 35 }}
      style={{ background: 'radial-gradient(#241a2c, #07060b)' }}
    >
      <hemisphereLight args={['#aab8ff', '#20141c', 1.3]} />
      <pointLight position={[9.8, 1.4, 2.4]} color="#ff6a1e" intensity={45} />
      <pointLight position={[4, 1.6, 4]} color="#4fe0e6" intensity={24} />
      <Level {...props} />
      <OrbitControls target={[6, -0.3, 4.7]} enableZoom={false} maxPolarAngle={1.45} />
    </Canvas>
  )
}
