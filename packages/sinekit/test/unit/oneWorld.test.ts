// The third law for formula flags and trails. Cloth's cases are in `oneWorldCloth.test.ts`.
import fc from 'fast-check'
import { FlagpoleGroup, UnderwaterPass, WavingFlagMesh, WavingFlagsMesh, Weather } from 'sinekit/core'
import { Box3, Group, Object3D, PerspectiveCamera, PlaneGeometry, Vector3 } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { stubRenderer } from '../support/stubRenderer'

const renderer = stubRenderer()
const seeded = { seed: 1687, numRuns: 25 }
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const anyWind = fc.record({ strength: between(0, 1), gusts: between(0, 1), direction: between(-7, 7) })
const cloth = { width: 3, height: 2, segments: 4, shading: 'lit' }

/** The cloth's vertices in the space of `world`. */
function pointsOf(world) {
  const snapshot = world.children[0].snapshot()
  snapshot.updateMatrixWorld()
  const mesh = snapshot
    .getObjectsByProperty('isMesh', true)
    .find(({ geometry }) => geometry.attributes.position.count === 25)
  return Array.from({ length: 25 }, (_, i) => mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())))
}
const farthest = (a, b) => Math.max(...a.map((point, i) => point.distanceTo(b[i])))

/** Each gives what moves it on, and the object that is carried. */
const onPoles = {
  'a Flagpole'({ trail, mount, ...options }) {
    const [pole, flag] = [new FlagpoleGroup({ trail, mount }), new WavingFlagMesh({ ...cloth, ...options })]
    pole.halyard.add(flag)
    return { flag, object: pole }
  },
  'an entry on a pole'(options) {
    const flag = new WavingFlagsMesh({ ...cloth, pole: true, flags: [{ phase: 0 }], ...options })
    return { flag, object: flag }
  },
}
const withNoPole = {
  'a flag': (options) => ((flag) => ({ flag, object: flag }))(new WavingFlagMesh({ ...cloth, ...options })),
  'an entry': (options) => onPoles['an entry on a pole']({ ...options, pole: false }),
}

function createGame(create, wind, options, turn = 0) {
  const clock = { game: 0, canvas: 0 }
  const weather = new Weather({ ...wind, time: () => clock.game })
  const { flag, object } = create({ weather, ...options })
  const world = new Group().add(object).rotateX(turn)
  function frame() {
    world.updateMatrixWorld()
    return flag.update({ renderer, seconds: clock.canvas })
  }
  /** Plays for `seconds` of the game, at `velocity`. With `moveRate`, the carrier moves only so often. */
  function play(seconds, { frameRate = 60, clockRate = 1, moveRate = 1e6, velocity = new Vector3() } = {}) {
    const start = { seconds: clock.game, position: object.position.clone() }
    const frames = Math.round((seconds * frameRate) / clockRate)
    for (let i = 1; i <= frames; i++) {
      const played = (seconds * i) / frames
      clock.game = start.seconds + played
      clock.canvas += 1 / frameRate
      object.position
        .copy(start.position)
        .addScaledVector(velocity, Math.floor(played * moveRate + 1e-6) / moveRate)
      frame()
    }
    return pointsOf(world)
  }
  frame()
  return { clock, weather, flag, object, world, frame, play }
}

function useUpAlongZ() {
  Object3D.DEFAULT_UP.set(0, 0, 1)
  onTestFinished(() => void Object3D.DEFAULT_UP.set(0, 1, 0))
}

describe.each(Object.entries(onPoles))('%s with a trail', (_, create) => {
  const anyVelocity = fc
    .tuple(between(3, 6), between(-3, 3))
    .map(([speed, heading]) => new Vector3().setFromCylindricalCoords(speed, heading, 0))
  const gentleWind = anyWind.map((wind) => ({ ...wind, strength: 0.3 * wind.strength }))

  test.each([
    ['at 30 frames a second', { frameRate: 30 }, 0.1],
    ['at 144 frames a second', { frameRate: 144 }, 0.1],
    ['at a tenth of the speed', { clockRate: 0.1 }, 0.1],
    ['carried at 60 Hz on a screen of 144', { frameRate: 144, moveRate: 60 }, 0.35],
    ['carried at 20 Hz', { moveRate: 20 }, 0.1],
  ])('flies the same %s', (_, rates, tolerance) => {
    fc.assert(
      fc.property(gentleWind, anyVelocity, (wind, velocity) => {
        const fly = (rates) => createGame(create, wind, { trail: 6 }).play(2, { velocity, ...rates })
        expect(farthest(fly(rates), fly())).toBeLessThan(tolerance)
      }),
      { ...seeded, numRuns: 8 },
    )
  })

  test('holds while the clock and its carrier are frozen', () => {
    const { clock, frame, play, world } = createGame(create, { strength: 0 }, { trail: 5 })
    const flying = play(1, { velocity: new Vector3(5, 0, 0) })
    expect(flying[4].x - flying[0].x).toBeLessThan(-2)
    for (let i = 0; i < 60; i++) frame((clock.canvas += 1 / 60))
    expect(pointsOf(world)).toEqual(flying)
  })

  test('shows a new wind while it is paused, and asks for no frames', () => {
    const { weather, frame, world } = createGame(create, { strength: 1, paused: true }, { trail: 5 })
    Object.assign(weather, { strength: 0.5, direction: 2 })
    expect(frame()).toBe(false)
    expect(
      farthest(
        pointsOf(world),
        pointsOf(createGame(create, { strength: 0.5, direction: 2 }, { trail: 5 }).world),
      ),
    ).toBeLessThan(1e-4)
  })
})

test.each([
  ...Object.entries(onPoles).map(([name, create]) => [
    name,
    create,
    fc.record({ trail: fc.constantFrom(0, 5), mount: fc.constantFrom('mast', 'crossbar') }),
  ]),
  ...Object.entries(withNoPole).map(([name, create]) => [
    name,
    create,
    fc.record({ pin: fc.constantFrom('left', 'top', 'bottom'), gravity: fc.constant('world') }),
  ]),
])('%s moves the same with up along z', (_, create, anyOptions) => {
  const cases = fc.sample(fc.tuple(anyWind, anyOptions, between(-1, 1)), seeded)
  const fly = (turn) =>
    cases.map(([wind, options, tilt]) => {
      const { object, play } = createGame(create, wind, options, turn)
      object.rotation.z = tilt
      object.position.set(9, 0, 4)
      return play(0.3, { velocity: new Vector3(2, 0, 3) })
    })
  const upright = fly(0)
  useUpAlongZ()
  fly(Math.PI / 2).forEach((points, i) => expect(farthest(points, upright[i])).toBeLessThan(1e-3))
})

describe.each(Object.entries(withNoPole))('%s with no pole', (_, create) => {
  test('has one shape, whether its scale is on its node or in its geometry', () => {
    fc.assert(
      fc.property(
        anyWind,
        between(0.3, 4),
        between(0.3, 4),
        fc.constantFrom('left', 'top'),
        (wind, x, y, pin) => {
          const [scaled, sized] = [new PlaneGeometry(1, 1, 4, 4), new PlaneGeometry(x, y, 4, 4)].map(
            (geometry) => {
              const game = createGame(create, wind, { pin, width: undefined, height: undefined })
              game.flag.geometry = geometry
              return game
            },
          )
          scaled.object.scale.set(x, y, 1)
          expect(farthest(scaled.play(0.1), sized.play(0.1))).toBeLessThan(1e-4)
        },
      ),
      seeded,
    )
  })

  test('swings from its top to the side that the wind blows toward, or to its front along the edge', () => {
    const swingOf = (direction, turn) => {
      const { object, play } = createGame(create, { direction, gusts: 0 }, { pin: 'top' })
      object.rotation.y = turn
      return play(0.1)[22].z
    }
    for (const turn of [0, Math.PI]) {
      expect(swingOf(-Math.PI / 2, turn)).toBeGreaterThan(0.5)
      expect(swingOf(Math.PI / 2, turn)).toBeLessThan(-0.5)
    }
    expect(swingOf(0, 0)).toBeGreaterThan(0.5)
  })

  test('with world gravity hangs down however it is turned, inside its bounds', () => {
    fc.assert(
      fc.property(
        between(-1.2, 1.2),
        between(-3, 3),
        between(-0.9, 0.9),
        fc.constantFrom('left', 'top'),
        (x, y, z, pin) => {
          const { object, play } = createGame(create, { strength: 0 }, { pin, gravity: 'world' })
          object.rotation.set(x, y, z, 'YXZ')
          const points = play(0.1)
          const [from, to] = pin === 'top' ? [2, 22] : [10, 14]
          expect(points[to].clone().sub(points[from]).normalize().y).toBeLessThan(-0.7)
          const bounds = new Box3().setFromObject(object)
          expect(points.every((point) => bounds.distanceToPoint(point) < 1e-4)).toBe(true)
        },
      ),
      seeded,
    )
  })
})

test("Underwater's below is measured along the camera's up", () => {
  useUpAlongZ()
  const camera = new PerspectiveCamera()
  const pass = new UnderwaterPass({ below: 0, camera })
  const isWetAt = (...place) => (camera.position.set(...place), pass.submerged)
  expect([isWetAt(0, -5, 1), isWetAt(0, 5, -1)]).toEqual([false, true])
})
