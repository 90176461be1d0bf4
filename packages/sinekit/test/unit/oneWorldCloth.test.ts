// The third law for simulated cloth. The formula's cases are in `oneWorld.test.ts`.
import fc from 'fast-check'
import { ClothFlagMesh, FlagpoleGroup, Weather } from 'sinekit/core'
import { Group, Object3D, Plane, PlaneGeometry, Sphere, Vector3 } from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { describe, expect, onTestFinished, test } from 'vitest'
import { spyOnClothSteps } from '../support/internals'
import { stubRenderer } from '../support/stubRenderer'

const renderer = stubRenderer()
const seeded = { seed: 1687, numRuns: 6 }
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const anyWind = fc.record({ strength: between(0, 1), gusts: between(0, 1), direction: between(-7, 7) })
const anyPin = fc.constantFrom('left', 'top')
const calm = { strength: 0 }

const farthest = (a, b) => Math.max(...a.map((point, i) => point.distanceTo(b[i])))
const meanOf = (points) =>
  points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length)

/** A cloth in a group that is carried, on a game's clock. `prepare` runs before the first frame. */
function createGame(wind, options, prepare = () => {}) {
  const clock = { game: 0, canvas: 0 }
  const weather = new Weather({ ...wind, time: () => clock.game })
  const flag = new ClothFlagMesh({
    width: 3,
    height: 2,
    anchor: 'pin',
    segments: [6, 4],
    weather,
    ...options,
  })
  flag.geometry = new PlaneGeometry(1, 1, 4, 4)
  const carrier = new Group().add(flag)
  const world = new Group().add(carrier)
  const frame = () => flag.update({ renderer, seconds: (clock.canvas += 1 / 60) })
  /** Five rows of five, from the top left, in the world's axes and from the carrier's origin. */
  const points = () =>
    Array.from({ length: 25 }, (_, i) =>
      world.worldToLocal(flag.localToWorld(flag.getVertexPosition(i, new Vector3()))).sub(carrier.position),
    )
  /** Plays for `seconds` of the game, at `velocity`. With `moveRate`, the carrier moves only so often. */
  function play(
    seconds,
    { frameRate = 60, clockRate = 1, moveRate = 1e9, velocity = new Vector3(), each } = {},
  ) {
    const start = { seconds: clock.game, position: carrier.position.clone() }
    const frames = Math.round((seconds * frameRate) / clockRate)
    for (let i = 1; i <= frames; i++) {
      const played = (seconds * i) / frames
      clock.game = start.seconds + played
      carrier.position
        .copy(start.position)
        .addScaledVector(velocity, Math.floor(played * moveRate + 1e-6) / moveRate)
      each?.(i / frames)
      frame()
    }
    return points()
  }
  const game = { clock, weather, flag, carrier, world, frame, points, play }
  prepare(game)
  frame()
  return game
}

/** The degrees by which cloth that hangs from its top trails, on average, when it is carried toward +z. */
function trailOf({ play, points }, speed, rates) {
  const velocity = new Vector3(0, 0, speed)
  const hems = []
  play(2, { velocity, ...rates })
  play(2, { velocity, ...rates, each: () => hems.push(points()[22]) })
  const { y, z } = meanOf(hems)
  return (Math.atan2(-z, -y) * 180) / Math.PI
}

describe('one clock', () => {
  test.each([
    ['at 30 frames a second', { frameRate: 30 }],
    ['at 144 frames a second', { frameRate: 144 }],
    ['at a tenth of the speed', { clockRate: 0.1 }],
  ])('it flies the same %s', (_, rates) => {
    fc.assert(
      fc.property(anyWind, anyPin, (wind, pin) => {
        const fly = (rates) => createGame(wind, { pin }).play(0.5, rates)
        expect(farthest(fly(rates), fly())).toBeLessThan(1e-3)
      }),
      seeded,
    )
  })

  test.each([
    ['at a tenth of the speed', { clockRate: 0.1, frameRate: 20 }],
    ['carried at 60 Hz on a screen of 144', { frameRate: 144, moveRate: 60 }],
    ['carried at 20 Hz', { moveRate: 20 }],
  ])('it trails the same %s', (_, rates) => {
    fc.assert(
      fc.property(between(3, 8), (speed) => {
        const trail = (rates) => trailOf(createGame(calm, { pin: 'top', segments: [16, 10] }), speed, rates)
        expect(trail()).toBeGreaterThan(20)
        expect(Math.abs(trail(rates) - trail())).toBeLessThan(4)
      }),
      { ...seeded, numRuns: 2 },
    )
  })

  test('it holds while time stands or runs back, and its own time comes first', () => {
    const { clock, flag, frame, points, play } = createGame({}, {})
    const flying = play(0.5, { velocity: new Vector3(5, 0, 0) })
    for (const change of [0, 0, -0.1, -0.1]) frame((clock.game += change))
    flag.time = 0
    expect(farthest(play(0.2), flying)).toBeLessThan(1e-6)
    flag.time = 0.1
    expect(frame()).toBe(false)
    expect(farthest(points(), flying)).toBeGreaterThan(0.05)
  })

  test.each([{ strength: 0 }, { direction: 2 }])('paused, it shows a new wind of %o', (change) => {
    const { weather, frame, points } = createGame({ paused: true }, {})
    const before = points()
    Object.assign(weather, change)
    expect(frame()).toBe(false)
    expect(farthest(points(), before)).toBeGreaterThan(1)
    expect(farthest(points(), createGame(change, {}).points())).toBeLessThan(1e-4)
  })

  test.each([
    ['a lower hoist', {}, ({ pole }) => (pole.hoist = 0)],
    ['a higher hoist', { hoist: 0 }, ({ pole }) => (pole.hoist = 1)],
    ['a lower pole', {}, ({ pole }) => (pole.height = 2.3)],
    ['a new collider', {}, ({ flag }) => (flag.colliders = [new Plane(new Vector3(0, 1, 0), -2.2)])],
  ])('paused on a pole, it shows %s as a new cloth does', (_, poleOptions, change) => {
    function hoist(prepare) {
      const pole = new FlagpoleGroup({ height: 4.5, ...poleOptions })
      const game = createGame({ ...calm, paused: true }, {}, ({ flag, carrier }) => {
        carrier.add(pole)
        pole.halyard.add(flag)
        prepare?.({ pole, flag })
      })
      return { ...game, pole }
    }
    const game = hoist()
    change(game)
    expect(game.frame()).toBe(false)
    expect(farthest(game.points(), hoist(change).points())).toBeLessThan(1e-4)
  })

  test('paused, it takes one frame of steps for each step of a tween, and ends settled', () => {
    const { weather, frame, points } = createGame({ paused: true, strength: 0.8, gusts: 0 }, {})
    const steps = spyOnClothSteps()
    for (let i = 39; i >= 0; i--) {
      weather.strength = i / 50
      steps.mockClear()
      expect(frame()).toBe(true)
      expect(steps).toHaveBeenCalledTimes(8)
    }
    expect(frame()).toBe(false)
    expect(farthest(points(), createGame(calm, {}).points())).toBeLessThan(1e-4)
  })

  test.each([0, 0.3, 0.6])('playing, it is not crumpled by a jump of hoist to %f', (hoist) => {
    function hang(options) {
      const pole = new FlagpoleGroup({ height: 4, ...options })
      const game = createGame(calm, { segments: [12, 8] }, ({ flag, carrier }) => {
        carrier.add(pole)
        pole.halyard.add(flag)
      })
      return { ...game, pole }
    }
    const game = hang()
    game.play(0.1)
    game.pole.hoist = hoist
    expect(farthest(game.play(4), hang({ hoist }).play(4))).toBeLessThan(0.3)
  })

  test('paused, it is scrubbed by a time number', () => {
    const [scrubbed, played] = [true, false].map((paused) => {
      const { flag, frame, points } = createGame({ strength: 1 }, { paused, time: 0 })
      const before = points()
      for (let i = 1; i <= 10; i++) {
        flag.time = i / 25
        expect(frame()).toBe(false)
      }
      expect(farthest(points(), before)).toBeGreaterThan(0.1)
      return points()
    })
    expect(farthest(scrubbed, played)).toBe(0)
  })

  test('on demand, a carrier that starts to move wakes it', () => {
    const { flag, carrier, points } = createGame(calm, { pin: 'top', weather: undefined, wind: 0 })
    const frame = (delta) => flag.update({ renderer, seconds: 0, delta, onDemand: true })
    expect(frame(9)).toBe(false)
    for (let i = 0; i < 40; i++) {
      carrier.position.z += 0.1
      expect(frame(i === 0 ? 9 : 1 / 60)).toBe(true)
    }
    expect(points()[22].z).toBeLessThan(-1)
  })
})

describe('one up', () => {
  test('it moves the same with up along z', () => {
    const cases = fc.sample(fc.tuple(anyWind, anyPin, fc.boolean(), between(-1, 1)), seeded)
    const fly = (turn) =>
      cases.map(([wind, pin, hasPole, tilt]) =>
        createGame(wind, { pin }, ({ world, carrier, flag }) => {
          world.rotateX(turn)
          carrier.rotateZ(tilt).position.set(9, 0, 4)
          if (hasPole) carrier.add(new FlagpoleGroup().halyard.add(flag).parent)
        }).play(0.3, { velocity: new Vector3(2, 0, 3) }),
      )
    const upright = fly(0)
    Object3D.DEFAULT_UP.set(0, 0, 1)
    onTestFinished(() => void Object3D.DEFAULT_UP.set(0, 1, 0))
    fly(Math.PI / 2).forEach((points, i) => expect(farthest(points, upright[i])).toBeLessThan(1e-3))
  })

  test("it hangs by the world's gravity, or with 'local' by its own", () => {
    const hemOf = (gravity) =>
      createGame(calm, { pin: 'top', gravity, segments: undefined }, ({ carrier }) =>
        carrier.rotateX(Math.PI / 2),
      ).points()[22]
    expect(hemOf(undefined).y).toBeLessThan(-1.8)
    expect(hemOf('local').z).toBeLessThan(-1.8)
  })
})

describe('any scale', () => {
  test('it moves the same whether its scale is on its node or in its size', () => {
    const winds = fc.oneof(anyWind, fc.constant(undefined))
    fc.assert(
      fc.property(winds, anyPin, between(0.5, 4), between(0.5, 4), (wind, pin, x, y) => {
        const options = { pin, ...(!wind && { weather: undefined }) }
        const scaled = createGame(wind, { ...options, width: 1, height: 1 }, ({ flag }) =>
          flag.scale.set(x, y, 1),
        )
        const sized = createGame(wind, { ...options, width: x, height: y })
        const rates = { velocity: new Vector3(1, 0, 2) }
        const points = scaled.play(0.3, rates)
        expect(farthest(points, sized.play(0.3, rates))).toBeLessThan(1e-3)
        const { flag } = scaled
        expect(
          points.every((_, i) => flag.boundingSphere.containsPoint(flag.getVertexPosition(i, new Vector3()))),
        ).toBe(true)
      }),
      seeded,
    )
  })

  test('in a group that grows from nothing, it hangs and grows', () => {
    const hang = (scale) =>
      createGame(calm, { pin: 'top' }, ({ flag, carrier }) => {
        flag.position.set(2, 5, 1)
        carrier.scale.setScalar(scale)
      })
    const { carrier, play } = hang(0)
    const grown = play(0.5, { each: (share) => carrier.scale.setScalar(share) })
    expect(farthest(grown, hang(1).points())).toBeLessThan(0.02)
    expect(farthest(play(0.5), grown)).toBeLessThan(0.02)
  })

  /** Plays a tween, in which no point may move by `limit` from one frame to the next. */
  function expectNoJump({ points, play }, seconds, limit, tween) {
    let last = points()
    play(seconds, {
      each(share) {
        expect(farthest(points(), last)).toBeLessThan(limit)
        last = points()
        tween(share)
      },
    })
  }

  test.each([
    ['width', 3, 4.5, 'left'],
    ['height', 1, 4, 'top'],
  ])('a tween of its %s makes no jump and no new grid', (name, from, to, pin) => {
    const game = createGame({ strength: 0.2 }, { [name]: from, pin, segments: undefined })
    const { flag } = game
    const { segments } = flag
    expectNoJump(game, 1, 0.15, (share) => (flag[name] = from + (to - from) * share))
    expect(flag.segments).toEqual(segments)
  })

  test('a tween that outgrows its grid goes on from its pose on another', () => {
    const game = createGame({}, { height: 0.2, pin: 'left', segments: undefined })
    const { flag } = game
    const { segments } = flag
    expectNoJump(game, 2, 0.35, (share) => (flag.height = 0.2 * 15 ** share))
    expect(flag.segments).not.toEqual(segments)
  })
})

describe('cloth for characters', () => {
  const cape = { pin: 'top', width: 0.55, height: 1.05, segments: [6, 12] }

  test('a heavy cape trails a little at a walk, and lifts in a run', () => {
    const trail = (weight, speed) => trailOf(createGame(calm, { ...cape, weight }), speed)
    expect(trail(1, 1.4)).toBeGreaterThan(55)
    expect(Math.abs(trail(4, 1.4) - 20)).toBeLessThan(5)
    expect(trail(4, 5)).toBeGreaterThan(60)
  })

  test('stiffer cloth flies in gentler curves', () => {
    const [flag, canvas] = [undefined, 1].map((stiffness) => {
      const { play, points } = createGame({}, { stiffness, segments: undefined }, ({ flag }) => {
        flag.geometry = new PlaneGeometry(1, 1, 24, 1)
      })
      let bends = 0
      play(2, {
        each() {
          const top = points()
          for (let i = 1; i < 24; i++) bends += top[i].distanceTo(meanOf([top[i - 1], top[i + 1]]))
        },
      })
      return bends
    })
    expect(canvas).toBeLessThan(0.85 * flag)
  })

  test('reset settles it anew', () => {
    const { flag, frame, points, play } = createGame(calm, cape)
    const hanging = points()
    flag.push({ x: 0.5, y: 0 }, new Vector3(0, 0, 20))
    expect(farthest(play(0.2), hanging)).toBeGreaterThan(0.1)
    flag.reset()
    expect(frame()).toBe(false)
    expect(points()).toEqual(hanging)
  })

  test('it keeps out of a capsule', () => {
    const body = new Capsule(new Vector3(0, -0.5, -1), new Vector3(0, -0.9, -1), 0.2)
    const { play } = createGame(calm, { ...cape, colliders: [body] })
    const points = play(1, { each: (share) => (body.start.z = body.end.z = share - 1) })
    expect(points[12].z).toBeGreaterThan(0.15)
    expect(points[17].z).toBeGreaterThan(0.15)
  })

  test.each([
    [0.1, 5],
    [0.2, 15],
    [0.1, 15],
  ])('a ball of radius %s at %s units a second takes the cloth along', (radius, speed) => {
    const ball = new Sphere(new Vector3(0, -1, -1), radius)
    const { play } = createGame(calm, { pin: 'top', segments: undefined, colliders: [ball] })
    const points = play(1.4 / speed, { each: (share) => (ball.center.z = 1.4 * share - 1) })
    expect(points[12].z).toBeGreaterThan(0.35)
  })

  test('a collider that takes the place of another sweeps nothing', () => {
    const { flag, play, points } = createGame(calm, {
      pin: 'top',
      colliders: [new Sphere(new Vector3(0, -1, -1), 0.2)],
    })
    const hanging = points()
    flag.colliders = [new Sphere(new Vector3(0, -1, 1), 0.2)]
    expect(farthest(play(0.2), hanging)).toBeLessThan(0.05)
  })
})
