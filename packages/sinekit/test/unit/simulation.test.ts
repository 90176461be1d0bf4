import fc from 'fast-check'
import { ClothFlagMesh, FlagpoleGroup, Weather } from 'sinekit/core'
import {
  Bone,
  BoxGeometry,
  CapsuleGeometry,
  Mesh,
  Plane,
  Ray,
  SphereGeometry,
  Sphere,
  Vector2,
  Vector3,
} from 'three'
import { describe, expect, test, vi } from 'vitest'
import { arbitraryValue } from '../support/optionSamples'
import { stubRenderer } from '../support/stubRenderer'

const renderer = stubRenderer()

function createCloth(options = {}, place = () => {}) {
  const flag = new ClothFlagMesh({ width: 3, height: 2, anchor: 'pin', ...options })
  place(flag)
  let seconds = 0
  const frame = (delta = 1 / 60) => flag.update({ renderer, seconds: (seconds += delta), delta })
  const play = (duration, each = () => {}, rate = 60) =>
    Array.from({ length: Math.round(duration * rate) }, (_, i) => {
      each((i + 1) / rate)
      return frame(1 / rate)
    }).at(-1)
  /** Every `step`th vertex that is drawn, in the world, as rows from the top. A step of 3 is one simulated cell. */
  const rows = (step = 3) => {
    const { widthSegments, heightSegments } = flag.geometry.parameters
    return Array.from({ length: heightSegments / step + 1 }, (_, y) =>
      Array.from({ length: widthSegments / step + 1 }, (_, x) =>
        flag.localToWorld(flag.getVertexPosition(step * (y * (widthSegments + 1) + x), new Vector3())),
      ),
    )
  }
  const corner = () =>
    flag.localToWorld(flag.getVertexPosition(flag.geometry.parameters.widthSegments, new Vector3()))
  return { flag, isMoving: frame(), frame, play, rows, corner }
}

const edgesOf = (rows) =>
  rows.flatMap((row, y) =>
    row.flatMap((point, x) => [row[x + 1], rows[y + 1]?.[x]].filter(Boolean).map((next) => [point, next])),
  )
const strainsOf = (rows, cell) => edgesOf(rows).map(([a, b]) => a.distanceTo(b) / cell - 1)
const farthest = (a, b) =>
  Math.max(...a.flat().map((point, i) => point.distanceTo(b[Math.floor(i / b[0].length)][i % b[0].length])))
const middleOf = (rows) =>
  rows
    .flat()
    .reduce((sum, point) => sum.add(point), new Vector3())
    .divideScalar(rows.flat().length)
const onPole = (options) => (flag) => new FlagpoleGroup(options).halyard.add(flag)

test('in a wind of 0.8 it swings and flutters, and hardly stretches', () => {
  const { flag, play, rows, corner } = createCloth({ wind: 0.8 })
  expect(flag.segments).toEqual([24, 16])
  const [path, strains] = [[], []]
  play(8, () => {
    path.push(corner().divideScalar(3))
    if (path.length % 20 === 0) strains.push(...strainsOf(rows(), 1 / 8).map(Math.abs))
  })
  const mean = middleOf([path])
  expect(
    Math.sqrt(path.reduce((sum, point) => sum + point.distanceToSquared(mean), 0) / path.length),
  ).toBeGreaterThan(0.1)
  expect(path.slice(1).reduce((sum, point, i) => sum + point.distanceTo(path[i]), 0) / 8).toBeGreaterThan(1)
  strains.sort((a, b) => a - b)
  expect(strains[Math.floor(0.95 * strains.length)]).toBeLessThan(0.05)
  expect(strains.at(-1)).toBeLessThan(0.2)
})

test.each([20, 5, 1 / 5])('at an aspect of %s its threads from the pin hardly stretch either', (aspect) => {
  const { flag, play, rows } = createCloth({ height: 3 / aspect })
  play(0.5)
  const strains = rows().flatMap((row) => strainsOf([row], 3 / flag.segments[0]))
  expect(Math.max(...strains)).toBeLessThan(0.15)
})

describe('in calm air', () => {
  test('it appears hanging and at rest, wakes for a push, and comes to rest again', () => {
    const { flag, isMoving, frame, play, corner } = createCloth({ wind: 0 })
    const hanging = corner()
    expect([isMoving, frame()]).toEqual([false, false])
    expect(hanging.y).toBeLessThan(-2.6)

    flag.onInvalidate = vi.fn()
    flag.push(new Vector2(1, 1), new Vector3(0, 0, 20))
    expect(flag.onInvalidate).toHaveBeenCalled()
    expect(play(0.2)).toBe(true)
    expect(corner().z - hanging.z).toBeGreaterThan(0.2)
    expect(play(6)).toBe(false)
    expect(corner().y).toBeLessThan(-2.6)
  })

  test('its folds pass through neither each other nor the mast', () => {
    const { flag, play, rows } = createCloth({ wind: 0.8 }, onPole({ height: 6 }))
    play(1)
    flag.wind = 0
    play(6)
    const grid = rows()
    const triangles = grid.slice(1).flatMap((below, y) =>
      below.slice(1).flatMap((_, x) => [
        [grid[y][x], below[x], grid[y][x + 1]],
        [below[x], below[x + 1], grid[y][x + 1]],
      ]),
    )
    const crosses = (a, b) => {
      const ray = new Ray(a, b.clone().sub(a).normalize())
      return triangles.some(
        (corners) =>
          !corners.includes(a) &&
          !corners.includes(b) &&
          ray.intersectTriangle(...corners, false, new Vector3())?.distanceTo(a) < a.distanceTo(b),
      )
    }
    expect(edgesOf(grid).filter(([a, b]) => crosses(a, b))).toEqual([])
    expect(crosses(new Vector3(0, 0, 0), new Vector3(0, 6, 0))).toBe(false)
    expect(
      crosses(middleOf(grid).setZ(-3), middleOf(grid).setZ(3)) ||
        crosses(middleOf(grid).setX(-3), middleOf(grid).setX(3)),
    ).toBe(true)
  })

  test('a narrow banner hangs with no twist', () => {
    const { rows } = createCloth({ wind: 0, width: 1, height: 5 }, onPole({ mount: 'crossbar', height: 6 }))
    for (const row of rows()) expect(row.at(-1).x - row[0].x).toBeGreaterThan(0.9)
  })

  test.each([1, 1.6, 3])('it hangs down from a pole that is tilted by %s', (tilt) => {
    const { rows } = createCloth({ wind: 0, segments: [12, 8] }, (flag) => {
      onPole()(flag).parent.rotation.z = -tilt
    })
    const middle = rows()[4]
    expect(middle[12].sub(middle[0]).normalize().y).toBeLessThan(-0.8)
  })
})

test.each([
  ['tall, in calm air', { height: 4 }, { strength: 0 }],
  ['tall, in a wind along its bar', { height: 4 }, {}],
  ['very tall, in a wind from the front', { width: 1, height: 5 }, { strength: 1, direction: Math.PI / 2 }],
  ['wide, in a wind from the front', { width: 4 }, { strength: 1, direction: Math.PI / 2 }],
])('a banner stays in front of its mast: %s', (_, size, wind) => {
  const { play, rows } = createCloth(
    { width: 2, ...size, weather: new Weather(wind) },
    onPole({ mount: 'crossbar', height: 6 }),
  )
  const mastRadius = 0.048
  for (let i = 0; i < 6; i++) {
    const atMast = rows(1)
      .flat()
      .filter(({ x }) => Math.abs(x) < mastRadius)
    expect(atMast.length).toBeGreaterThan(0)
    expect(Math.min(...atMast.map(({ z }) => z))).toBeGreaterThan(mastRadius)
    play(0.5)
  }
})

describe('in a wind along its top edge', () => {
  const tall = { width: 1.5, height: 4 }
  const acrossTop = [0, 1].map((u) => [u, 1])
  const downSide = [0, 1].map((v) => [0, v])

  test.each([
    ['on a crossbar', {}, 0, onPole({ mount: 'crossbar', height: 6 })],
    ['by that edge', { pin: 'top' }, Math.PI, undefined],
    ['by its corners', { pin: acrossTop }, 0, undefined],
  ])('a tall banner hung %s stays spread, and swings to its front', (_, options, direction, place) => {
    const { play, rows } = createCloth({ ...tall, ...options, weather: new Weather({ direction }) }, place)
    for (let i = 0; i < 4; i++) {
      const grid = rows()
      expect(Math.min(...grid.map((row) => row.at(-1).x - row[0].x))).toBeGreaterThan(0.8 * tall.width)
      expect(middleOf(grid).z).toBeGreaterThan(0.3)
      play(0.5)
    }
  })

  test('a banner swings to its back once the wind turns that way', () => {
    const { rows } = createCloth({ ...tall, pin: 'top', weather: new Weather({ direction: 0.4 }) })
    expect(middleOf(rows()).z).toBeLessThan(-0.3)
  })

  test('cloth that is tied down one side still streams away', () => {
    const { rows } = createCloth({ pin: downSide, weather: new Weather({ strength: 1 }) })
    const fly = middleOf([rows().map((row) => row.at(-1))]).sub(rows()[0][0])
    expect(fly.x).toBeGreaterThan(2 * Math.abs(fly.z))
  })
})

test('it trails behind its carrier, swings on at a stop, and ignores a teleport', () => {
  const { flag, play, rows } = createCloth({
    wind: 0,
    pin: 'top',
    width: 2,
    height: 3,
    segments: [8, 12],
  })
  const offset = () => middleOf(rows()).sub(flag.position)
  const hanging = offset()
  flag.position.set(900, 0, 0)
  flag.rotation.y = Math.PI
  play(0.2)
  expect(offset().y).toBeCloseTo(hanging.y, 2)

  play(2, (seconds) => (flag.position.z = 6 * seconds))
  expect(offset().z).toBeLessThan(-0.7)
  const trailing = offset().z
  play(0.1)
  expect(offset().z).toBeGreaterThan(trailing + 0.02)
})

test('a flag 0.1 wide and one 100 wide move alike', () => {
  const [small, large] = [0.1, 100].map((width) => {
    const { play, rows } = createCloth({ width, height: width / 2, segments: [12, 6] })
    play(0.5)
    return rows().map((row) => row.map((point) => point.divideScalar(width)))
  })
  expect(farthest(small, large)).toBeLessThan(1e-4)
})

test('it is the same at 30, 60 and 144 frames a second, in gusts too', () => {
  const [slow, usual, fast] = [30, 60, 144].map((rate) => {
    const { play, rows } = createCloth({ weather: new Weather({ gusts: 1 }), segments: [12, 8] })
    play(2, undefined, rate)
    return rows()
  })
  expect(Math.max(farthest(slow, usual), farthest(fast, usual))).toBeLessThan(1e-4)
  expect(farthest(usual, createCloth({ segments: [12, 8] }).rows())).toBeGreaterThan(0.1)
})

test('point pins hold, and colliders are read each frame', () => {
  const [ball, floor] = [new Sphere(new Vector3(0, -1, -2), 0.6), new Plane(new Vector3(0, 1, 0), 1.8)]
  const pin = [
    [0, 1],
    [1, 1],
  ]
  const { play, rows } = createCloth({ wind: 0, pin, colliders: [ball, floor], segments: [18, 12] })
  play(1.5, (seconds) => (ball.center.z = -2 + 1.5 * seconds))
  const points = rows(1).flat()
  expect(points[0].distanceTo(new Vector3(-1.5, 0, 0))).toBeLessThan(1e-5)
  expect(points[54].distanceTo(new Vector3(1.5, 0, 0))).toBeLessThan(1e-5)
  const gaps = [ball, floor].map((collider) =>
    Math.min(...points.map((point) => collider.distanceToPoint(point))),
  )
  expect(Math.min(...gaps)).toBeGreaterThan(0)
  expect(gaps[0]).toBeLessThan(0.1)
})

test('pinned by another edge it starts anew, but let go at one corner it falls from where it is', () => {
  const options = { wind: 0.3, segments: [12, 8] }
  const { flag, frame, play, rows } = createCloth(options)
  play(0.5)
  flag.pin = 'top'
  frame()
  expect(farthest(rows(), createCloth({ ...options, pin: 'top' }).rows())).toBeLessThan(1e-5)

  const [left, right] = [
    [0, 1],
    [1, 1],
  ]
  flag.pin = [left, right]
  play(0.5)
  const tied = rows()
  flag.pin = [left]
  frame()
  expect(farthest(rows(), tied)).toBeLessThan(0.1)
  play(1)
  expect(farthest(rows(), tied)).toBeGreaterThan(1)
})

test('paused, or with nothing drawn of it, it stands still and asks for no frames', () => {
  const { flag, play, rows } = createCloth({ segments: [6, 4], paused: true })
  const start = rows()
  expect(play(0.2)).toBe(false)
  expect(rows()).toEqual(start)

  flag.paused = false
  const counting = { ...renderer, info: { render: { frame: 0 } } }
  const renderWithoutIt = (seconds) =>
    flag.update({ renderer: counting, seconds, delta: 0.1 }, counting.info.render.frame++)
  renderWithoutIt(1)
  renderWithoutIt(2)
  const left = rows()
  expect(renderWithoutIt(3)).toBe(false)
  expect(rows()).toEqual(left)
})

function expectWhole({ flag, rows }) {
  const grid = rows()
  const [columns] = flag.segments
  expect(
    grid.flat().every((point) => flag.boundingSphere.containsPoint(flag.worldToLocal(point.clone()))),
  ).toBe(true)
  expect(Math.max(...strainsOf(grid, flag.width / columns))).toBeLessThan(0.2)
}

test('an hour-long frame, a change of size and 10,000 pushes leave it whole', () => {
  const cloth = createCloth({ segments: [24, 16] })
  const { flag, frame, play } = cloth
  frame(3600)
  expectWhole(cloth)
  Object.assign(flag, { width: 30, height: 20 })
  frame()
  expectWhole(cloth)

  const unit = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000)
  const speed = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constantFrom(1e30, -1e9))
  fc.sample(fc.tuple(unit, unit, speed, speed, speed), { seed: 1782, numRuns: 10_000 }).forEach(
    ([u, v, ...velocity], i) => {
      flag.push(new Vector2(u, v), new Vector3(...velocity))
      if (i % 20 === 0) frame()
    },
  )
  play(1)
  expectWhole(cloth)
})

test('no value of any option throws, or leaves the cloth other than finite', () => {
  const names = Object.keys(new ClothFlagMesh().options.schema.types).filter(
    (name) => !['onError', 'map', 'backMap'].includes(name),
  )
  const assignment = fc
    .constantFrom(...names)
    .chain((name) => fc.tuple(fc.constant(name), arbitraryValue(name)))
  const { flag, frame, rows } = createCloth({ segments: 2, onError() {} })
  fc.assert(
    fc.property(assignment, ([name, value]) => {
      flag[name] = name === 'segments' && typeof value === 'number' ? Math.min(value, 4) : value
      frame()
      flag.set({ width: 3, height: 2, segments: 2, onError() {} })
      frame()
      expect(Number.isFinite(middleOf(rows()).length())).toBe(true)
    }),
    { seed: 1782, numRuns: 300 },
  )
})

test.each(['top', 'left'])('cloth pinned at its %s never passes a wall, in a wind from the front', (pin) => {
  const weather = new Weather({ direction: 1.2, strength: 1 })
  const lowestZ = (wall) => {
    const { play, rows } = createCloth({ pin, weather, wall })
    let lowest = 0
    play(2, () => (lowest = Math.min(lowest, ...rows(6).flatMap((row) => row.map(({ z }) => z)))), 20)
    return lowest
  }
  expect(lowestZ(true)).toBeGreaterThan(-1e-3)
  expect(lowestZ(false)).toBeLessThan(-0.5)
})

test('a sphere or capsule mesh on a bone collides as the same shape in world space does', () => {
  const bone = new Bone().translateY(-1).rotateZ(Math.PI / 2)
  bone.scale.setScalar(0.01)
  const ball = new Mesh(new SphereGeometry(40)).translateY(-100).translateZ(-10)
  const limb = new Mesh(new CapsuleGeometry(25, 80)).translateY(60).translateZ(-10)
  bone.add(ball, Object.assign(limb, { visible: false }))
  const shapes = [
    new Sphere(new Vector3(1, -1, -0.1), 0.4),
    { start: new Vector3(-0.2, -1, -0.1), end: new Vector3(-1, -1, -0.1), radius: 0.25 },
  ]
  const [fromMeshes, fromShapes, free] = [[ball, { current: limb }, { current: null }], shapes, []].map(
    (colliders) => createCloth({ wind: 0, pin: 'top', colliders }).rows(),
  )
  expect(farthest(fromMeshes, fromShapes)).toBeLessThan(0.01)
  expect(farthest(fromMeshes, free)).toBeGreaterThan(0.1)

  const onError = vi.fn()
  createCloth({ onError, colliders: [{ current: new Mesh(new BoxGeometry()) }] }).play(0.1)
  expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
    expect.stringContaining('sphere or capsule'),
  ])
})

test('a wrong pin, collider or push is reported by name', () => {
  const messages = []
  const { flag } = createCloth({ segments: 2, onError: ({ message }) => messages.push(message) })
  Object.assign(flag, { pin: [], colliders: [{}], segments: 500 }).push(new Vector2(), new Vector3(NaN))
  expect(messages.map((message) => message.split(' ', 2).join(' '))).toEqual(
    ['pin', 'colliders', 'segments', 'push'].map((name) => `ClothFlag: ${name}`),
  )
})

test('cloth returns to its default grid when segments is removed', () => {
  const flag = new ClothFlagMesh({ segments: [12, 8] })
  expect(flag.segments).toEqual([12, 8])
  flag.segments = undefined
  expect(flag.segments).toEqual(new ClothFlagMesh().segments)
})
