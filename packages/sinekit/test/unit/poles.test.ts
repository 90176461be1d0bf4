import fc from 'fast-check'
import { FlagpoleGroup, WavingFlagMesh, WavingFlagsMesh, Weather } from 'sinekit/core'
import {
  Box3,
  Matrix4,
  Vector3,
  DataTexture,
  MeshBasicMaterial,
  MeshStandardMaterial,
  NearestFilter,
} from 'three'
import { describe, expect, test } from 'vitest'
import { stubRenderer } from '../support/stubRenderer'

const renderer = stubRenderer()
const seeded = { seed: 1854, numRuns: 40 }
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
// Plain cloth, as a snapshot of the built-in design is slow.
const cloth = { color: 'white', width: 3, height: 2, segments: 8, time: 0.3, shading: 'lit' }

/** The cloth's vertices in the world, from the top hoist corner. */
function pointsOf(object) {
  const snapshot = object.snapshot()
  snapshot.updateMatrixWorld()
  const mesh = snapshot
    .getObjectsByProperty('isMesh', true)
    .find(({ geometry }) => geometry.attributes.position.count === 81)
  return Array.from({ length: 81 }, (_, i) => mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())))
}
const topEdgeOf = (object) => pointsOf(object)[8].sub(pointsOf(object)[0])

function createPole({ wind, weather, time = cloth.time, speed, ...options }) {
  const [pole, flag] = [
    new FlagpoleGroup(options),
    new WavingFlagMesh({ ...cloth, wind, weather, time, speed }),
  ]
  pole.halyard.add(flag)
  let seconds = 0
  const frame = () => {
    seconds += 1 / 60
    return flag.update({ renderer, seconds })
  }
  frame()
  return { object: pole, frame }
}

function createMany(options, entry = {}) {
  const flags = new WavingFlagsMesh({ ...cloth, pole: true, flags: [{ phase: 0, ...entry }], ...options })
  let seconds = 0
  const frame = () => flags.update({ renderer, seconds: (seconds += 1 / 60) })
  frame()
  return { object: flags, frame }
}

describe.each([
  ['a Flagpole', createPole],
  ['WavingFlags with a pole', createMany],
])('%s', (_, create) => {
  test('hangs calm cloth down at every tilt, and along the pole with local gravity', () => {
    fc.assert(
      fc.property(between(0, Math.PI), between(-Math.PI, Math.PI), (tilt, heading) => {
        const hangOf = (gravity) => {
          const { object } = create({ wind: 0, gravity })
          object.rotation.set(0, heading, tilt)
          const points = pointsOf(object)
          // From the middle of the hoist to the middle of the fly.
          return {
            hang: points[44].sub(points[36]).normalize(),
            axis: new Vector3(0, 1, 0).applyEuler(object.rotation),
          }
        }
        expect(hangOf('world').hang.y).toBeLessThan(-0.7)
        const { hang, axis } = hangOf('local')
        expect(hang.dot(axis)).toBeLessThan(-0.7)
      }),
      seeded,
    )
  })

  test('feels gusts change as slowly in a turning wind, however far from the origin it stands', () => {
    const anyPlace = fc.tuple(between(-5000, 5000), between(-5000, 5000))
    fc.assert(
      fc.property(anyPlace, between(-7, 7), between(0, 60), ([x, z], direction, time) => {
        const [before, after] = [direction, direction + 0.002].map((direction) => {
          // The pole's own direction holds the flag still, so only the gusts can move it.
          const weather = new Weather({ strength: 0.5, gusts: 1, direction, time })
          const { object } = create({ weather, direction: 0 })
          object.position.set(x, 0, z)
          return topEdgeOf(object)
        })
        expect(after.distanceTo(before)).toBeLessThan(0.03)
      }),
      seeded,
    )
  })

  test('moves its cloth smoothly as the wind rises, at any tilt', () => {
    fc.assert(
      fc.property(between(0, 2), between(-Math.PI, Math.PI), between(0, 0.99), (tilt, direction, wind) => {
        const [before, after] = [wind, wind + 0.0002].map((wind) => {
          const { object } = create({ wind, direction })
          object.rotation.z = tilt
          return pointsOf(object)
        })
        expect(Math.max(...before.map((point, i) => point.distanceTo(after[i])))).toBeLessThan(0.05)
      }),
      seeded,
    )
  })

  test.each([0, 0.3, 0.8])('keeps a lowered flag above its foot in a wind of %s', (wind) => {
    const heights = pointsOf(create({ wind, hoist: 0 }).object).map((point) => point.y)
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(0)
  })

  test('hangs a banner by its top from a crossbar, and draws no hardware with no mount', () => {
    const banner = create({ wind: 0, mount: 'crossbar' }).object
    expect(topEdgeOf(banner).distanceTo(new Vector3(3, 0, 0))).toBeLessThan(1e-5)
    expect(pointsOf(banner)[76].y).toBeCloseTo(pointsOf(banner)[4].y - 2, 1)

    const meshesOf = (mount) =>
      create({ wind: 0, mount }).object.snapshot().getObjectsByProperty('isMesh', true)
    expect(['none', 'mast', 'crossbar'].map((mount) => meshesOf(mount).length)).toEqual([1, 2, 3])
    expect(new Box3().setFromObject(create({ wind: 1, mount: 'none' }).object).min.y).toBeGreaterThan(0.5)
  })

  test('with a trail, streams behind, swings round smoothly, drops at rest, and ignores a teleport', () => {
    const { object, frame } = create({ wind: 0, trail: 5, time: null, speed: 0 })
    const drive = (x, z, frames) =>
      Array.from({ length: frames }, () => {
        object.position.add(new Vector3(x, 0, z).divideScalar(60))
        frame()
        return topEdgeOf(object)
      })
    expect(drive(5, 0, 90).at(-1).x).toBeLessThan(-2.3)

    const turn = drive(0, 5, 90)
    expect(turn.at(-1).z).toBeLessThan(-2.3)
    expect(Math.max(...turn.slice(1).map((edge, i) => edge.distanceTo(turn[i])))).toBeLessThan(0.45)

    const rest = drive(0, 0, 240).at(-1)
    expect(rest.y).toBeLessThan(-2.5)
    object.position.x += 500
    expect(drive(0, 0, 10).at(-1).distanceTo(rest)).toBeLessThan(0.01)
  })
})

test('an entry flies as a Flagpole with its wind, hoist, direction and tilt does', () => {
  const own = fc.record({ wind: between(0, 1), hoist: between(0, 1), direction: between(-7, 7) })
  fc.assert(
    fc.property(own, between(0, 3), fc.constantFrom('mast', 'crossbar'), (own, tilt, mount) => {
      const pole = createPole({ ...own, mount }).object
      pole.rotation.set(0.3, 0.5, tilt)
      const shared = { wind: 0.5, hoist: 0.5, direction: 1, mount }
      const many = pointsOf(createMany(shared, { ...own, rotation: pole.rotation }).object)
      expect(Math.max(...pointsOf(pole).map((point, i) => point.distanceTo(many[i])))).toBeLessThan(1e-3)
    }),
    seeded,
  )
})

test('setWindAt and setHoistAt do what an entry does, and undefined undoes them', () => {
  const { object } = createMany({ wind: 0.9 })
  const shared = pointsOf(object)
  object.setWindAt(0, 0.25).setHoistAt(0, 0.5)
  expect(pointsOf(object)).toEqual(pointsOf(createMany({ wind: 0.9 }, { wind: 0.25, hoist: 0.5 }).object))
  expect(pointsOf(object)).not.toEqual(shared)
  object.setWindAt(0, undefined).setHoistAt(0, undefined)
  expect(pointsOf(object)).toEqual(shared)
})

test('a snapshot leaves out an entry with a scale of 0, and its mast', () => {
  const { object } = createMany({ flags: [{ scale: 0 }, {}] })
  expect(object.snapshot().children.map(({ name }) => name)).toEqual(['flag 1', 'mast 1'])
})

test.each([
  [0, 1e-3],
  [-Math.PI / 2, 1e-3],
  // Between two points of the compass, a gust is a little quicker.
  [2, 0.15],
])('a gust reaches a flag that stands downwind later, in direction %f', (direction, tolerance) => {
  const edgeAt = (distance, time) => {
    const weather = new Weather({ strength: 0.5, gusts: 1, direction, time })
    const { object } = createMany({ weather })
    const place = new Vector3(Math.cos(direction), 0, -Math.sin(direction)).multiplyScalar(distance)
    return topEdgeOf(object.setMatrixAt(0, new Matrix4().setPosition(place)))
  }
  expect(edgeAt(16, 5).distanceTo(edgeAt(0, 3))).toBeLessThan(tolerance)
  expect(edgeAt(16, 3).distanceTo(edgeAt(0, 3))).toBeGreaterThan(0.1)
})

test('a flag casts a shadow while it is on a pole, unless it is told', () => {
  const [flags, flag] = [new WavingFlagsMesh(), new WavingFlagMesh()]
  const casting = () => [flags, flag, flags.clone()].map(({ castShadow }) => castShadow)
  expect(casting()).toEqual([false, false, false])
  flags.pole = true
  new FlagpoleGroup().halyard.add(flag)
  expect(casting()).toEqual([true, true, true])
  flags.castShadow = flag.castShadow = false
  expect(casting()).toEqual([false, false, false])
})

test("a snapshot keeps a texture's nearest filter", () => {
  const map = Object.assign(new DataTexture(new Uint8Array(16).fill(255), 2, 2), { needsUpdate: true })
  expect(new WavingFlagMesh({ map, shading: 'flat' }).snapshot().material.map.magFilter).toBe(NearestFilter)
})

test('a mast is lit if its flag is, whatever form the material has', () => {
  const lit = new MeshStandardMaterial()
  const isMastLit = (material) => {
    const pole = new FlagpoleGroup()
    pole.halyard.add(Object.assign(new WavingFlagMesh(), { material }))
    pole.updateMatrixWorld()
    return pole.mast.material.isMeshStandardMaterial === true
  }
  expect([null, new MeshBasicMaterial(), lit, [lit]].map(isMastLit)).toEqual([false, false, true, true])
})

test('100 poles share one set of parts', () => {
  const poles = Array.from({ length: 100 }, () => new FlagpoleGroup())
  const parts = new Set(poles.flatMap(({ mast }) => [mast.geometry, mast.material, mast.material.matcap]))
  expect(parts.size).toBe(3)
})
