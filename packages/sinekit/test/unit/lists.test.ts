import fc from 'fast-check'
import { WavingFlagsMesh, Weather } from 'sinekit/core'
import { Color, Matrix4, OrthographicCamera, PerspectiveCamera, Scene, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { shuffledField } from '../support/fields'
import { drawnEntriesOf, entryValuesOf, runTableBytesOf } from '../support/internals'
import { passRenderer } from '../support/rig'

const renderer = passRenderer()
const scene = new Scene()
const update = (mesh, seconds = 0) => (mesh.update({ renderer, seconds }), mesh)
const create = (flags, options) => update(new WavingFlagsMesh({ flags, color: 'white', ...options }))
const matrixAt = (mesh, index) => mesh.getMatrixAt(index, new Matrix4())

/** What the shader gets for one entry. */
function itemsOf(mesh, index) {
  const values = entryValuesOf(mesh, index)
  return [values.slice(0, 16), values.slice(16, 20), values.slice(20, 24), values.slice(24)]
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

describe('what a camera draws', () => {
  function lookDown(x, z, side) {
    const camera = new OrthographicCamera(-side / 2, side / 2, side / 2, -side / 2, 0, 100)
    camera.position.set(x, 50, z)
    camera.rotation.x = -Math.PI / 2
    camera.updateMatrixWorld()
    return camera
  }

  /** The entry of each instance, for the flags or their masts. */
  function draw(flags, camera, mesh = flags) {
    mesh.onBeforeRender(renderer, scene, camera)
    const entries = drawnEntriesOf(flags, mesh.count)
    mesh.onAfterRender(renderer, scene, camera)
    return entries
  }

  test('is every entry in view and few others, through any moves and changes of length', () => {
    const field = shuffledField(2000)
    const mesh = create(field, { width: 1, pole: true })
    const place = fc.integer({ min: -45, max: 45 })
    const step = fc.record({
      at: fc.tuple(place, place),
      moved: fc.nat(10_000),
      length: fc.constantFrom(20, 200, 2000),
      updates: fc.boolean(),
    })
    const origin = new Vector3()
    for (const { at, moved, length, updates } of fc.sample(step, { seed: 1854, numRuns: 30 })) {
      mesh.flags = field.slice(0, length)
      mesh.sync()
      if (updates) update(mesh)
      mesh.setMatrixAt(moved % length, new Matrix4().setPosition(at[0], 0, at[1]))
      const camera = lookDown(...at, 20)
      const drawn = [...new Set(draw(mesh, camera))]
      const within = (distance) =>
        [...mesh.flags.keys()].filter((i) => {
          origin.setFromMatrixPosition(matrixAt(mesh, i))
          return Math.max(Math.abs(origin.x - at[0]), Math.abs(origin.z - at[1])) <= distance
        })
      expect(drawn).toEqual(expect.arrayContaining(within(10)))
      expect(within(15)).toEqual(expect.arrayContaining(drawn))
      expect([...new Set(draw(mesh, camera, mesh.children[0]))]).toEqual(drawn)
      expect([mesh.count, mesh.children[0].count]).toEqual([length, length])
    }
  })

  test('gives the nearest of 2,000 the cells of a lone flag, and the farthest one patch', () => {
    const flags = Array.from({ length: 2000 }, (_, i) => ({ position: [0, 0, -3 - i] }))
    const entries = draw(create(flags, { wind: 0.8 }), new PerspectiveCamera(50, 1, 0.1, 3000))
    const cellsOf = (index) => 32 * entries.filter((entry) => entry === index).length
    expect([cellsOf(0), cellsOf(1999)]).toEqual([80 * 80, 32])
  })

  const anyView = fc.record({
    at: fc.tuple(
      fc.integer({ min: -150, max: 150 }),
      fc.integer({ min: 1, max: 90 }),
      fc.integer({ min: -150, max: 150 }),
    ),
    turn: fc.integer({ min: 0, max: 6 }),
  })
  function cameraAt({ at, turn }) {
    const camera = new PerspectiveCamera(70, 4 / 3, 0.1, 400).rotateY(turn).rotateX(-0.3)
    camera.position.set(...at)
    camera.updateMatrixWorld()
    return camera
  }
  const mixed = (entry, i) =>
    i % 50 > 0 && { ...entry, scale: 0.5 + (i % 7) / 4, wind: i % 11 ? undefined : i % 2 }

  test('is what each entry alone would give, however the entries came to their places', () => {
    const field = shuffledField(600, 8).map(mixed)
    const options = { width: 2, wind: 0.5, resolution: 8 }
    const mesh = create(field.toReversed(), options)
    const alone = create([], options)
    draw(mesh, lookDown(0, 0, 1))
    for (const view of fc.sample(anyView, { seed: 30, numRuns: 5 })) {
      const camera = cameraAt(view)
      // A few entries move, which keeps the groups, or at first all do.
      for (const i of [view.turn + 1, 301])
        field[i] = { ...field[i], position: view.at.with(2, view.at[2] - 9) }
      mesh.flags = [...field]
      const expected = field.flatMap((entry, i) => {
        alone.flags = [entry]
        return draw(update(alone), camera).map(() => i)
      })
      expect(draw(update(mesh), camera).sort((a, b) => a - b)).toEqual(expected)
    }
  })

  test('runs from far to near when it blends', () => {
    const mesh = create(shuffledField(2000).map(mixed), { opacity: 0.5, segments: 1 })
    for (const camera of fc.sample(anyView, { seed: 30, numRuns: 8 }).map(cameraAt)) {
      const depthOf = (i) => -new Vector3(...mesh.flags[i].position).applyMatrix4(camera.matrixWorldInverse).z
      const depths = draw(update(mesh), camera).map(depthOf)
      expect(depths.filter((depth, i) => depth > depths[i - 1] + 1e-3)).toEqual([])
    }
  })

  test('takes a table of under 200 kB among 100,000', () => {
    const mesh = create(shuffledField(100_000).map(mixed), { width: 1, wind: 0.8 })
    for (const view of fc.sample(anyView, { seed: 30, numRuns: 8 })) {
      update(mesh).onBeforeRender(renderer, scene, cameraAt(view))
      expect(runTableBytesOf(mesh)).toBeLessThan(200e3)
    }
  })

  test('is in list order with frustumCulled off, and stops at a lowered count', () => {
    const mesh = create([...shuffledField(3, 100), false, {}], { segments: 2 })
    mesh.frustumCulled = false
    expect(draw(mesh, lookDown(0, 0, 1))).toEqual([0, 1, 2, 3, 4])
    mesh.count = 2
    expect(draw(mesh, lookDown(0, 0, 1))).toEqual([0, 1])
  })
})

test('many flags call a time function once a frame', () => {
  const time = vi.fn(() => 1)
  const mesh = create([{}, {}], { time, pole: true, trail: 1, weather: new Weather({ gusts: 1 }) })
  time.mockClear()
  update(mesh, 1)
  expect(time).toHaveBeenCalledOnce()
})
