import { Liquids, QuakeWaterMesh, UnderwaterPass } from 'sinekit/core'
import * as THREE from 'three'
import { Box3, BoxGeometry, Group, Mesh, MeshBasicMaterial, PlaneGeometry, Vector3 } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { passRenderer } from '../support/rig'
import { withinTwin } from '../twins/withinTwin'

const { seededRandom, lerp } = THREE.MathUtils
const between = (min, max) => lerp(min, max, seededRandom())
const point = (reach) => new Vector3(between(-reach, reach), between(-4, 4), between(-reach, reach))

const water = new MeshBasicMaterial({ name: '*water' })
const stone = new MeshBasicMaterial()
const isStarred = ({ name }) => name.startsWith('*')
const sheet = (side = 4) => new PlaneGeometry(side, side).rotateX(-Math.PI / 2)
const at = (y, geometry = sheet(), material = water) => new Mesh(geometry, material).translateY(y)
const levelOf = (...meshes) => new Liquids(new Group().add(...meshes), isStarred)
const fail = () => {
  throw new Error('thrown by the test')
}
const plain = (...color) => ({ data: Uint8Array.of(...color, 255), width: 1, height: 1 })

/** `visit` does what an app does in one frame with the camera at a point, and returns whether that was wet. */
function createDiver(options, ...scene) {
  const renderer = passRenderer()
  const camera = new THREE.PerspectiveCamera()
  const onChange = vi.fn()
  const pass = new UnderwaterPass({ onChange, ...options })
  function visit(x, y, z) {
    camera.position.set(x, y, z)
    for (const object of scene) {
      object.update?.({ renderer, seconds: 0 })
      ;(object.root ?? object).updateMatrixWorld()
    }
    pass.render(renderer, camera)
    return pass.state.uniforms.wobbles === 1
  }
  return { pass, camera, onChange, visit, wetAt: (...heights) => heights.map((y) => visit(0, y, 0)) }
}
function setUp(up) {
  THREE.Object3D.DEFAULT_UP.copy(up)
  onTestFinished(() => void THREE.Object3D.DEFAULT_UP.set(0, 1, 0))
}
const diveInto = (within, options) => createDiver({ within, ...options }, within)

describe('against the twin', () => {
  const kinds = ['pool', 'tank', 'slab']
  const unit = (kind) =>
    kind === 'pool'
      ? new PlaneGeometry(1, 1, 7, 7).rotateX(-Math.PI / 2).translate(0, 0.5, 0)
      : new BoxGeometry()
  const materialOf = (kind) => (kind === 'slab' ? stone : water)
  const matrixOf = ({ box }) =>
    new THREE.Matrix4().makeScale(...box.getSize(new Vector3())).setPosition(box.getCenter(new Vector3()))
  const baked = (blocks) =>
    mergeGeometries(blocks.map((block) => unit(block.kind).applyMatrix4(matrixOf(block))))
  const byKind = (blocks) => kinds.map((kind) => blocks.filter((block) => block.kind === kind))

  /** Each makes the meshes of some blocks, and a function that moves them to where the blocks are now. */
  const builders = {
    'a mesh each'(blocks) {
      const meshes = blocks.map(({ kind }) => new Mesh(unit(kind), materialOf(kind)))
      const place = (mesh, i) => matrixOf(blocks[i]).decompose(mesh.position, mesh.quaternion, mesh.scale)
      return [meshes, () => meshes.forEach(place)]
    },
    instances(blocks) {
      const lists = byKind(blocks)
      const meshes = kinds.map(
        (kind, i) => new THREE.InstancedMesh(unit(kind), materialOf(kind), lists[i].length),
      )
      const place = (mesh, i) => {
        lists[i].forEach((block, index) => mesh.setMatrixAt(index, matrixOf(block)))
        mesh.instanceMatrix.needsUpdate = true
      }
      return [meshes, () => meshes.forEach(place)]
    },
    'a mesh for each kind'(blocks) {
      const meshes = kinds.map((kind) => new Mesh(undefined, materialOf(kind)))
      return [meshes, () => byKind(blocks).forEach((list, i) => (meshes[i].geometry = baked(list)))]
    },
    'one mesh with groups'(blocks) {
      const mesh = new Mesh(undefined, kinds.map(materialOf))
      return [[mesh], () => (mesh.geometry = mergeGeometries(byKind(blocks).map(baked), true))]
    },
  }

  /** Liquids at distinct heights do not overlap, so which of them a face belongs to is never in doubt. */
  function createBlocks(count, reach) {
    return Array.from({ length: count }, (_, i) => {
      const kind = kinds[Math.min(i % 5, 2)]
      const box = new Box3().setFromCenterAndSize(
        point(reach),
        new Vector3(between(1, 5), 0.2, between(1, 5)),
      )
      const top = lerp(-4, 4, i / count)
      if (kind !== 'slab') [box.min.y, box.max.y] = [top - 7 / count, top]
      return { kind, box }
    })
  }

  function expectAsTwin(build, blocks, nextEye, move) {
    const [meshes, place] = build(blocks)
    const level = levelOf(...meshes)
    const { visit, pass } = diveInto(level)
    const twin = withinTwin(blocks)
    level.root.position.copy(point(9))
    level.root.rotation.set(between(0, 6), between(0, 6), 0)
    level.root.scale.set(-2, 3, 0.5)
    level.root.updateMatrixWorld()
    setUp(new Vector3(0, 2, 0).applyQuaternion(level.root.quaternion))
    place()
    let eye
    let wet = 0
    for (let step = 0; step < 400; step++) {
      // The camera stands still while things move, as that is when an old answer could be kept.
      if (move && step % 20 === 19) {
        blocks.forEach(move)
        place()
      } else eye = nextEye(eye)
      const expected = twin(eye)
      expect(visit(...level.root.localToWorld(eye.clone())), `step ${step}`).toBe(expected !== undefined)
      if (expected && meshes.length === blocks.length)
        expect(pass.state.finder.found.source).toBe(meshes[blocks.indexOf(expected)])
      if (expected) wet++
    }
    return wet
  }

  test.each(Object.keys(builders))('%s, moving, with any up', (name) => {
    seededRandom(26)
    let wet = 0
    const move = ({ box }) => box.translate(point(0.5).setY(0))
    for (let run = 0; run < 5; run++)
      wet += expectAsTwin(builders[name], createBlocks(15, 2), () => point(3), move)
    expect(wet).toBeGreaterThan(200)
  })

  test.each(Object.keys(builders))('%s, with a swimmer who takes small steps under a roof', (name) => {
    seededRandom(33)
    const roof = { kind: 'slab', box: new Box3(new Vector3(-9, 5, -9), new Vector3(2, 6, 9)) }
    const swim = (eye = new Vector3()) => eye.add(point(4).multiplyScalar(0.2)).clampScalar(-4.01, 4.01)
    let wet = 0
    for (let run = 0; run < 5; run++)
      wet += expectAsTwin(builders[name], [...createBlocks(15, 2), roof], swim)
    expect(wet).toBeGreaterThan(200)
  })

  test('a walk through more meshes than it watches', () => {
    seededRandom(26)
    const walk = (eye = new Vector3()) => eye.add(point(1.5)).clampScalar(-20, 20).setY(between(-4, 4))
    expect(expectAsTwin(builders['a mesh each'], createBlocks(900, 20), walk)).toBeGreaterThan(40)
  })
})

describe('shapes', () => {
  const backToBack = mergeGeometries([sheet(), sheet().rotateX(Math.PI)])
  const stacked = mergeGeometries([
    new BoxGeometry().translate(0, 0.5, 0),
    new BoxGeometry().translate(0, -0.5, 0),
  ])
  test.each([
    ['a sheet', sheet(), [false, false, true, true]],
    ['a sheet that faces down', sheet().rotateX(Math.PI), [false, false, true, true]],
    ['faces back to back', backToBack, [false, false, true, true]],
    ['a ball', new THREE.SphereGeometry(), [false, true, true, false]],
    ['a box inside out', new BoxGeometry(2, 2, 2).scale(1, -1, 1), [false, true, true, false]],
    ['boxes that touch', stacked, [false, true, true, false]],
    [
      'a pipe',
      new THREE.CylinderGeometry(1, 1, 4, 8, 1, true).rotateX(Math.PI / 2),
      [false, true, true, false],
    ],
    ['a ring', new THREE.TorusGeometry(1.5, 0.3), [true, false, false, false]],
    ['nothing', new THREE.BufferGeometry(), [false, false, false, false]],
  ])('%s, with the camera in line with its vertices', (_, geometry, expected) => {
    expect(diveInto(at(0, geometry)).wetAt(1.5, 0.5, -0.5, -9)).toEqual(expected)
    expect([water.side, geometry.drawRange]).toEqual([THREE.FrontSide, { start: 0, count: Infinity }])
  })

  test('a water that is resized, a morph and a batch', () => {
    const pool = new QuakeWaterMesh({ width: 2, height: 2 }).rotateX(-Math.PI / 2)
    const { visit } = diveInto(pool)
    expect(visit(3, -1, 0)).toBe(false)
    pool.width = 8
    expect(visit(3, -1, 0)).toBe(true)

    const geometry = sheet()
    geometry.morphAttributes.position = [sheet().translate(0, 2, 0).attributes.position]
    const tide = at(0, geometry)
    const batch = new THREE.BatchedMesh(1, 4, 6, water)
    batch.addInstance(batch.addGeometry(sheet()))
    const divers = [diveInto(tide), diveInto(batch)]
    expect(divers.flatMap(({ wetAt }) => wetAt(1))).toEqual([false, false])
    tide.morphTargetInfluences[0] = 1
    batch.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0, 2, 0))
    expect(divers.flatMap(({ wetAt }) => wetAt(1))).toEqual([true, true])
  })

  test('a level goes by what it shows, but a mesh that is named may be hidden', () => {
    const [pool, floor] = [at(0), at(-2, sheet(), stone)]
    const level = levelOf(pool, floor)
    const { wetAt } = diveInto(level)
    expect(wetAt(-1, -3)).toEqual([true, false])
    floor.removeFromParent()
    expect(wetAt(-3)).toEqual([true])
    pool.visible = false
    expect([...wetAt(-1), ...diveInto(pool).wetAt(-1)]).toEqual([false, true])
    pool.visible = true
    level.dispose()
    expect(wetAt(-1)).toEqual([false])
  })
})

test('it casts only at meshes in line, not again while all stands still, and finds a floor that comes from afar', () => {
  const floors = Array.from({ length: 300 }, (_, i) => at(-2, sheet(), stone).translateX(5 * i))
  const { visit } = diveInto(levelOf(at(0), ...floors))
  const raycast = vi.spyOn(Mesh.prototype, 'raycast')
  expect([visit(0, 1, 0), visit(0, -1, 9), raycast.mock.calls.length]).toEqual([false, false, 0])
  expect([visit(0, -3, 0), new Set(raycast.mock.contexts).size]).toEqual([false, 2])
  raycast.mockClear()
  expect([visit(0, -3, 0), raycast.mock.calls.length]).toEqual([false, 0])
  raycast.mockRestore()

  floors[200].position.set(0, -1, 0)
  for (let i = 0; i < 10; i++) visit(0, -3, 0)
  floors[0].position.x = 99
  expect(visit(0, -3, 0)).toBe(false)
  floors[200].position.x = 99
  expect(visit(0, -3, 0)).toBe(true)
})

describe('a swimmer', () => {
  /** Two pools at x = 0 and 8 with a tunnel between them, all on a floor at −2 with a room below. Open air is at x = −4. */
  function createBaths() {
    const pools = [at(0), at(0).translateX(8)]
    const roof = at(-0.5, sheet(), stone).translateX(4)
    const level = levelOf(...pools, roof, at(-2, sheet(40), stone))
    const diver = diveInto(level)
    const along = (y, ...xs) => xs.map((x) => diver.visit(x, y, 0))
    return { ...diver, level, pools, along }
  }

  test('stays wet through a tunnel, with the pool that it came from as the source', () => {
    const { along, onChange, pools } = createBaths()
    expect(along(-1, 4, 0, 3, 4, 4, 5, 8)).toEqual([false, true, true, true, true, true, true])
    expect(onChange.mock.calls).toEqual(pools.map((pool) => [true, pool]))
  })

  test('is dry below the floor, beside a pool with no walls, and when the pool has drained', () => {
    const { along, pools } = createBaths()
    expect([...along(-1, 0), ...along(-3, 0, 4)]).toEqual([true, false, false])
    expect([...along(-1, 0, 4), ...along(-3, 15)]).toEqual([true, true, false])
    expect(along(-1, 0, -4, 0, 4)).toEqual([true, false, true, true])
    pools[0].position.y = -1.5
    expect(along(-1, 4)).toEqual([false])
  })

  test('stays wet under a floating crate, and in a level that carries it along', () => {
    const crate = at(0, new BoxGeometry(), stone).translateX(1)
    const level = levelOf(at(0), crate, at(-2, sheet(), stone))
    const { visit } = diveInto(level)
    expect([visit(0, -1, 0), visit(1, -1, 0)]).toEqual([true, true])
    level.root.position.y = 5
    expect(visit(1, 4, 0)).toBe(true)
  })
})

test('up is the world’s, whatever the camera’s is', () => {
  const { camera, visit } = createDiver({ below: 0 })
  camera.up.set(0, 0, -1)
  expect([visit(0, 20, 5), visit(0, -1, -5)]).toEqual([false, true])
  setUp(new Vector3(0, 0, 1))
  expect([visit(0, 20, -5), visit(0, -1, 5)]).toEqual([true, false])
})

test('a function says where it is wet, and may name a mesh for the tint', () => {
  const pool = new QuakeWaterMesh({ map: plain(0, 0x99, 0x33) })
  const { pass, wetAt, onChange } = createDiver({ within: ({ y }) => (y < -2 ? pool : y < 0) }, pool)
  const tintAt = (y) => wetAt(y)[0] && pass.tint.getHexString()
  expect([1, -1, -3, 1].map(tintAt)).toEqual([false, '1a6690', '009933', false])
  expect(onChange.mock.calls).toEqual([
    [true, undefined],
    [true, pool],
    [false, pool],
  ])
})

test('a mesh that cannot be raycast is left out, and the rest of the level still counts', () => {
  const throwing = Object.assign(at(-0.5, sheet(), stone), { raycast: fail })
  const freed = at(-0.6, sheet(), stone)
  freed.geometry.attributes.position.array = null
  const onError = vi.fn()
  const { wetAt } = diveInto(levelOf(at(0), throwing, freed, at(-2, sheet(), stone)), { onError })
  expect([wetAt(-1, -3), onError.mock.calls.length]).toEqual([[true, false], 1])
})

test('all conditions must agree, and onChange hears of each change once', () => {
  const box = new Box3(new Vector3(-1, -6, -1), new Vector3(1, -4, 1))
  const [pool, ref] = [at(0), { current: null }]
  const { pass, wetAt, onChange } = createDiver({ within: [ref, false, box], below: -1 }, pool)
  expect(wetAt(-2)).toEqual([false])
  ref.current = pool
  expect(wetAt(-0.5, -2, -3, -5)).toEqual([false, true, true, true])
  pass.active = false
  expect(wetAt(-5)).toEqual([false])
  Object.assign(pass, { active: true, within: undefined })
  expect(wetAt(-5)).toEqual([true])
  pass.dispose()
  expect(onChange.mock.calls).toEqual([
    [true, pool],
    [true, box],
    [false, box],
    [true, undefined],
    [false, undefined],
  ])
})

test('a box that is made anew in each render is no change', () => {
  const boxTo = (top) => new Box3(new Vector3(-1, -6, -1), new Vector3(1, top, 1))
  const { pass, wetAt, onChange } = createDiver({})
  for (const top of [0, 0, 0, 1]) {
    pass.within = boxTo(top)
    expect(wetAt(-1)).toEqual([true])
  }
  expect(onChange.mock.calls).toEqual([
    [true, boxTo(0)],
    [true, boxTo(1)],
  ])
})

test('the tint is the mean of the picture, unless one is given', () => {
  const halves = new THREE.DataTexture(Uint8Array.of(200, 0, 0, 255, 100, 80, 0, 255), 2, 1)
  Object.assign(halves, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
  const lava = new MeshBasicMaterial({ name: '*lava', map: halves })
  const level = levelOf(at(0, sheet(), lava))
  const pool = new QuakeWaterMesh({ map: plain(0, 0x99, 0x33) }).translateY(-2).rotateX(-Math.PI / 2)
  const [stock, bare] = [at(-4, sheet(), new MeshBasicMaterial({ map: halves })), at(-6, sheet(), stone)]
  const all = [level, pool, stock, bare]
  const { pass, wetAt } = createDiver({ within: all }, ...all)
  const tints = () => [-1, -3, -5, -7].map((y) => wetAt(y) && pass.tint.getHexString())
  expect(tints()).toEqual(['962800', '009933', '962800', '1a6690'])
  pass.tint = 'red'
  expect(new Set(tints())).toEqual(new Set(['ff0000']))
  pass.tint = undefined
  pool.map = plain(0, 0, 0x77)
  halves.image.data.fill(255)
  halves.needsUpdate = true
  expect(tints()).toEqual(['ffffff', '000077', 'ffffff', '1a6690'])
})

test('a wrong ref, a raycast that throws and a listener that throws are each reported once', () => {
  const reports = (options) => {
    const onError = vi.fn()
    createDiver({ ...options, onError }).wetAt(-1, -2)
    return onError.mock.calls.map(([{ message }]) => message)
  }
  expect(reports({ within: { current: new Group() } })).toEqual([
    expect.stringContaining('must be a Liquids'),
  ])
  expect(reports({ within: Object.assign(at(0), { raycast: fail }) })).toEqual([
    expect.stringContaining('raycast'),
  ])
  expect(reports({ within: fail })).toEqual([expect.stringContaining('function of within')])
  expect(reports({ onChange: fail })).toEqual([expect.stringContaining('onChange')])
})
