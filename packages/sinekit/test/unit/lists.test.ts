import fc from 'fast-check'
import { WavingFlagsMesh, Weather } from 'sinekit/core'
import { Color, Matrix4, OrthographicCamera, Raycaster, Scene, Sphere, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { shuffledField } from '../support/fields'
import { stubRenderer } from '../support/stubRenderer'

const renderer = stubRenderer()
const scene = new Scene()
const update = (mesh, seconds = 0) => (mesh.update({ renderer, seconds }), mesh)
const create = (flags, options) => update(new WavingFlagsMesh({ flags, color: 'white', ...options }))
const matrixAt = (mesh, index) => mesh.getMatrixAt(index, new Matrix4())

/** What the shader gets for one entry. */
function itemsOf({ instances }, index) {
  const slot = instances.slotOf(index)
  return ['matrix', 'color', 'picture', 'settings'].map((name) => {
    const { array, itemSize } = instances[name]
    return [...array.subarray(slot * itemSize, (slot + 1) * itemSize)].map((value) => value + 0)
  })
}

describe('a new list', () => {
  const few = (...values) => fc.constantFrom(undefined, ...values)
  const entry = fc.record({
    position: few([1, 2, 3], [1, 2, 4], 5),
    rotation: few([1, 2, 0], [1, 2, 0, 'ZYX']),
    scale: few(2, [2, 1, 2]),
    color: few('red', 0xff0000, [0, 1, 0]),
    wind: few(0, 0.5),
    hoist: few(0, 0.5),
    direction: few(0, 2),
    phase: fc.constantFrom(0, 0.25),
  })
  const list = fc.array(fc.option(entry, { freq: 4 }), { maxLength: 6 })
  const describeMesh = (mesh) => ({
    items: mesh.flags.map((each, i) => (each ? itemsOf(mesh, i) : mesh.instances.getCell(i))),
    pin: mesh.pin,
    sphere: mesh.boundingSphere,
  })

  test('leaves the mesh as a fresh one would be', () => {
    fc.assert(
      fc.property(fc.array(list, { minLength: 2, maxLength: 5 }), (lists) => {
        const mesh = create([])
        for (const flags of lists) {
          mesh.flags = flags
          expect(describeMesh(update(mesh))).toEqual(describeMesh(create(flags)))
        }
      }),
      { seed: 1854, numRuns: 60 },
    )
  })

  test('leaves what was set by hand standing, until that field changes, even in place', () => {
    const first = { position: new Vector3(1, 0, 0), color: new Color('red'), hoist: 1, phase: 0 }
    const mesh = create([first])
    mesh.setMatrixAt(0, new Matrix4().setPosition(9, 0, 0)).setColorAt(0, new Color('blue'))
    mesh.setWindAt(0, 0.25).setHoistAt(0, 0.5)
    const byHand = itemsOf(mesh, 0)
    // Equal values in other forms, in a list that needs larger buffers.
    mesh.flags = [{ position: [1, 0, 0], color: 'red', hoist: 1, phase: 0 }, {}, {}]
    mesh.flags = [first]
    expect(itemsOf(update(mesh), 0)).toEqual(byHand)
    expect(mesh.pin).toBe('left')

    first.position.x = 2
    mesh.flags = [Object.assign(first, { direction: 1 })]
    expect(matrixAt(mesh, 0).elements[12]).toBe(2)
    expect(itemsOf(mesh, 0).slice(1)).toEqual([byHand[1], byHand[2], [0, 0.25, 0.5, 1]])

    first.color.set('lime')
    mesh.flags = [Object.assign(first, { wind: 1, hoist: 0 })]
    expect(itemsOf(update(mesh), 0)).toEqual(itemsOf(create([first]), 0))
  })

  test('forgets what was set by hand on an entry that has gone', () => {
    const mesh = create([{}, {}]).setMatrixAt(1, new Matrix4().setPosition(9, 0, 0))
    mesh.flags = [{}]
    mesh.flags = [{}, {}]
    expect(matrixAt(mesh, 1)).toEqual(new Matrix4())
  })
})

describe('a long list', () => {
  function lookDown(x, z, side) {
    const camera = new OrthographicCamera(-side / 2, side / 2, side / 2, -side / 2, 0, 100)
    camera.position.set(x, 50, z)
    camera.rotation.x = -Math.PI / 2
    camera.updateMatrixWorld()
    return camera
  }

  function draw(mesh, camera) {
    mesh.onBeforeRender(renderer, scene, camera)
    const { count } = mesh
    mesh.onAfterRender(renderer, scene, camera)
    return count
  }

  function settle(mesh, camera) {
    draw(mesh, camera)
    return draw(update(mesh), camera)
  }

  test('draws under a tenth of 100,000 poles with 1% in view, on the move and beside a camera that sees all', () => {
    const mesh = create(shuffledField(100_000), { pole: true })
    const [masts] = mesh.children
    const wide = lookDown(0, 0, 700)
    const camera = lookDown(-200, -100, 63)
    draw(mesh, camera)
    for (let frame = 0; frame < 40; frame++) {
      update(mesh)
      // After the update, as controls may.
      camera.position.x += 10
      camera.updateMatrixWorld()
      expect(draw(mesh, wide)).toBeGreaterThanOrEqual(100_000)
      expect(draw(mesh, camera)).toBeLessThan(10_000)
      expect(draw(masts, camera)).toBe(draw(mesh, camera))
    }
    expect([mesh.count, masts.count]).toEqual([100_000, 100_000])
  })

  test('draws every flag in view, through any moves, jumps and changes of length', () => {
    const field = shuffledField(11_000)
    const mesh = create(field)
    const place = fc.integer({ min: -110, max: 110 })
    const step = fc.record({
      at: fc.tuple(place, place),
      moved: fc.nat(10_000),
      length: fc.constantFrom(10_000, 10_500, 11_000, 11_000),
      updates: fc.boolean(),
    })
    const origin = new Vector3()
    for (const { at, moved, length, updates } of fc.sample(step, { seed: 1854, numRuns: 30 })) {
      mesh.flags = field.slice(0, length)
      mesh.getState()
      if (updates) update(mesh)
      mesh.setMatrixAt(moved % length, new Matrix4().setPosition(at[0], 0, at[1]))
      const count = draw(mesh, lookDown(...at, 20))
      const missed = mesh.flags.filter((_, i) => {
        origin.setFromMatrixPosition(matrixAt(mesh, i))
        const isInView = Math.abs(origin.x - at[0]) <= 10 && Math.abs(origin.z - at[1]) <= 10
        return isInView && mesh.instances.slotOf(i) >= count
      })
      expect(missed).toEqual([])
    }
  })

  test('keeps indices, rays, bounds and clones in list order', () => {
    const flags = shuffledField(10_500).map((entry, i) => ({ ...entry, phase: i / 8 }))
    const culled = create(flags)
    expect(settle(culled, lookDown(50, 50, 10))).toBeLessThan(2000)
    const plain = new WavingFlagsMesh({ flags, color: 'white' })
    const [x, , z] = flags[4321].position
    const raycaster = new Raycaster(new Vector3(x, 0, z + 1), new Vector3(0, 0, -1), 0, 1.9)
    const describeMesh = (mesh) => ({
      hits: raycaster.intersectObject(mesh).map(({ instanceId, point }) => [instanceId, point]),
      box: (mesh.computeBoundingBox(), mesh.boundingBox),
      sphere: new Sphere().copy(mesh.boundingSphere),
      items: itemsOf(mesh, 4321),
      color: mesh.getColorAt(4321, new Color()),
    })
    expect(describeMesh(plain).hits[0][0]).toBe(4321)
    expect(describeMesh(culled)).toEqual(describeMesh(plain))
    expect(describeMesh(culled.clone())).toEqual(describeMesh(plain))

    culled.frustumCulled = false
    expect(update(culled).instanceMatrix.array).toEqual(plain.instanceMatrix.array)
  })

  test('is clustered again once its flags have scattered', () => {
    const flags = shuffledField(10_500)
    const mesh = create(flags)
    mesh.flags = flags.map((_, i) => flags[(i * 5003) % flags.length])
    expect(settle(update(mesh), lookDown(50, 50, 10))).toBeLessThan(2000)
  })

  test('is drawn whole up to 10,000, and with a lowered count', () => {
    const camera = lookDown(50, 50, 10)
    expect(settle(create(shuffledField(10_000)), camera)).toBe(10_000)
    expect(settle(Object.assign(create(shuffledField(10_500)), { count: 10_200 }), camera)).toBe(10_200)
  })
})

test('many flags call a time function once a frame', () => {
  const time = vi.fn(() => 1)
  const mesh = create([{}, {}], { time, pole: true, trail: 1, weather: new Weather({ gusts: 1 }) })
  time.mockClear()
  update(mesh, 1)
  expect(time).toHaveBeenCalledOnce()
})
