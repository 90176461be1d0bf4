import { useLiquids } from 'sinekit'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { ShadowScene, shadowView } from '../support/lights'
import { dataTile, texels, throughGltf, tile, twinMaterial, worldPlane } from '../support/liquidTwin'
import { agreement, expectAlike, expectUnlike } from '../support/pixels'
import { createStage, nodeRenderer } from '../support/stage'
import { watchUploads } from '../support/water'

const small = { width: 128, height: 96, orthographic: true, camera: { position: [0, 0, 5], zoom: 32 } }
const AT = 2
const POOLS = [-1.4, -0.3, 1.1]

const basic = (name, picture) => new THREE.MeshBasicMaterial({ name, map: tile(picture, { flipY: false }) })
const at = (x, y, width = 0.9) => new THREE.PlaneGeometry(width, 0.9).translate(x, y, 0)

/** Two lava meshes and a wall on top, and instanced pools below. */
function buildLevel({ lava, wall, water }, instanced = true) {
  const level = new THREE.Group()
  level.add(new THREE.Mesh(at(-1, 1), lava), new THREE.Mesh(at(0, 1), lava), new THREE.Mesh(at(1, 1), wall))
  if (!instanced) return level.add(...POOLS.map((x) => new THREE.Mesh(worldPlane(1, 0.9, x, -1), water)))
  const pools = new THREE.InstancedMesh(at(0, 0, 1), water, POOLS.length)
  POOLS.forEach((x, i) => pools.setMatrixAt(i, new THREE.Matrix4().makeTranslation(x, -1, 0)))
  return level.add(pools)
}

/** What glTF has no place for: light maps, and several materials on one mesh. */
function finishLevel(level, { lava, wall }) {
  lava.lightMap = tile(texels.light)
  lava.lightMapIntensity = 3
  const geometry = new THREE.PlaneGeometry(3, 0.9, 2, 1)
  geometry.addGroup(0, 6, 0)
  geometry.addGroup(6, 6, 1)
  return level.add(new THREE.Mesh(geometry, [wall, lava]))
}

const createMaterials = () => ({
  lava: basic('*lava', texels.color),
  wall: basic('wall', texels.color),
  water: basic('*water', texels.glow),
})

function materialsOf(level) {
  const materials = []
  level.traverse((object) => object.isMesh && materials.push(object.material))
  return materials
}

async function loadLevel() {
  const level = await throughGltf(buildLevel(createMaterials()))
  const named = (name) => materialsOf(level).find((material) => material.name === name)
  return finishLevel(level, { lava: named('*lava'), wall: named('wall') })
}

function Twin({ lava }) {
  const stock = createMaterials()
  const materials = {
    wall: stock.wall,
    lava: lava ? twinMaterial(stock.lava, lava, AT) : stock.lava,
    water: twinMaterial(stock.water, {}, AT),
  }
  return <primitive object={finishLevel(buildLevel(materials, false), materials)} />
}

const selecting =
  (lava) =>
  ({ name }) =>
    name === '*water' ? { align: 'world' } : name === '*lava' && lava

function Liquids({ root, lava = true }) {
  useLiquids(root, selecting(lava))
  return null
}

const scene = (level, ...users) => (
  <>
    <primitive object={level} />
    {users}
  </>
)

function expectOriginals(level, originals) {
  materialsOf(level).forEach((material, i) => expect(material).toBe(originals[i]))
}

test('a loaded level matches its twin under StrictMode, shares warps, and follows select', async () => {
  const stage = await createStage({ ...small, strict: true })
  const level = await loadLevel()
  const originals = materialsOf(level)
  const withLava = (lava) => scene(level, <Liquids key="a" root={level} lava={lava} />)
  await stage.shoot(withLava(true), 0)
  const uploads = watchUploads(stage)
  const first = stage.frame(AT)
  expect(uploads(), 'one warp for the lava, and one for the water').toHaveLength(2)
  const quake = await stage.shoot(withLava({ mode: 'quake' }))
  const still = await stage.shoot(withLava(false))
  expectUnlike(first, quake)

  expectAlike(first, await stage.shoot(<Twin lava={{}} />))
  expectOriginals(level, originals)
  expectAlike(quake, await stage.shoot(<Twin lava={{ mode: 'quake' }} />))
  expectAlike(still, await stage.shoot(<Twin />))
})

test.each(['first', 'second'])(
  'two users share a cached scene, and the %s can leave first',
  async (leaver) => {
    const stage = await createStage(small)
    const level = await loadLevel()
    const originals = materialsOf(level)
    const first = <Liquids key="first" root={level} />
    const second = <Liquids key="second" root={level} lava={{ mode: 'quake' }} />
    await stage.shoot(scene(level, first, second), 0)
    const left = await stage.shoot(scene(level, leaver === 'first' ? second : first), AT)
    expectAlike(left, await stage.shoot(<Twin lava={leaver === 'first' ? { mode: 'quake' } : {}} />))
    expectOriginals(level, originals)
  },
)

test('a clone of a level that has liquids can have its own, and gets the originals back', async () => {
  const stage = await createStage(small)
  const level = await loadLevel()
  const originals = materialsOf(level).flat()
  await stage.shoot(scene(level, <Liquids key="a" root={level} />), 0)
  const clone = level.clone()
  const shown = await stage.shoot(scene(clone, <Liquids key="b" root={clone} lava={{ mode: 'quake' }} />), AT)
  expectAlike(shown, await stage.shoot(<Twin lava={{ mode: 'quake' }} />))
  materialsOf(clone)
    .flat()
    .forEach((material, i) => expect(material).toBe(originals[i]))
})

test('a cut-out liquid that is out of view casts a shadow that moves', async () => {
  const stage = await createStage({ width: 128, height: 96, ...shadowView })
  const cutout = { name: '*lava', alphaMap: dataTile(texels.holes), alphaTest: 0.5, side: THREE.DoubleSide }
  const material = new THREE.MeshBasicMaterial(cutout)
  const caster = (material) =>
    Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(4, 3), material), { castShadow: true })
  const shadowOf = (...parts) => <ShadowScene light="directional">{scene(...parts)}</ShadowScene>
  const level = caster(material)
  await stage.shoot(shadowOf(level, <Liquids key="a" root={level} />), 0)
  const shadow = stage.frame(AT)
  expectAlike(shadow, await stage.shoot(shadowOf(caster(twinMaterial(material, {}, AT)))))
  // The shadow covers only part of the wall.
  expect(agreement(shadow, await stage.shoot(shadowOf(caster(material))))).toBeLessThan(0.97)
})

test('it leaves nothing behind', async () => {
  const stage = await createStage({ ...small, fresh: true })
  const level = await loadLevel()
  await stage.shoot(scene(level), 0)
  const before = stage.live
  await stage.shoot(scene(level, <Liquids key="a" root={level} lava={{ backend: 'gpu' }} />), 1)
  expect(stage.live.textures).toBeGreaterThan(before.textures)
  await stage.shoot(scene(level), 2)
  expect(stage.live).toEqual(before)
})

test('without React, a bad option and a material that cannot be used are each reported once', async () => {
  const Class = nodeRenderer
    ? (await import('sinekit/webgpu')).NodeLiquids
    : (await import('sinekit/core')).Liquids
  const raw = new THREE.Mesh(at(0, 0), new THREE.RawShaderMaterial({ name: 'raw' }))
  const pool = new THREE.Mesh(at(0, 0), basic('pool', texels.color))
  const originals = [raw.material, pool.material]
  const onError = vi.fn()
  const liquids = new Class(new THREE.Group().add(raw, pool), () => ({ mode: 'z', onError }))
  liquids.refresh()
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringMatching(/^useLiquids: material "raw" cannot be used: .*RawShaderMaterial/),
    expect.stringMatching(/^useLiquids: mode/),
  ])
  expect(raw.material).toBe(originals[0])
  expect(pool.material).not.toBe(originals[1])
  liquids.dispose()
  expect(pool.material).toBe(originals[1])
})
