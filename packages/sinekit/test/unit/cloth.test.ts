import fc from 'fast-check'
import { WavingFlagMesh } from 'sinekit/core'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { gustAt, gustedStrength } from '../support/internals'

const flag = new WavingFlagMesh()
const seeded = { seed: 1777, numRuns: 250 }
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const anyFlag = (pins = ['left', 'right', 'top', 'bottom']) =>
  fc.record({
    mode: fc.constantFrom('x', 'diagonal', 'xy'),
    pin: fc.constantFrom(...pins),
    width: fc.constant(3),
    height: between(Math.log(0.3), Math.log(12)).map(Math.exp),
    amplitude: fc.option(between(0, 1), { nil: undefined, freq: 2 }),
    waves: fc.tuple(between(0, 4), between(0, 4)),
    phase: between(0, 1),
    wind: between(0, 1),
  })

/** The vertices where they are drawn, as rows from the top. */
function rowsOf(options) {
  flag.set(options)
  const { widthSegments, heightSegments } = flag.geometry.parameters
  return Array.from({ length: heightSegments + 1 }, (_, y) =>
    Array.from({ length: widthSegments + 1 }, (_, x) =>
      flag.getVertexPosition(y * (widthSegments + 1) + x, new Vector3()),
    ),
  )
}
const restOf = (options, rows) =>
  rowsOf({ ...options, wind: undefined, amplitude: 0, segments: [rows[0].length - 1, rows.length - 1] })
const lengthOf = (line) => line.slice(1).reduce((sum, point, i) => sum + point.distanceTo(line[i]), 0)
const farthest = (a, b) =>
  Math.max(...a.flatMap((row, y) => row.map((point, x) => point.distanceTo(b[y][x]))))
const moments = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => i / 8)

test('threads from the pin keep their length, the pinned edge stays, and nothing strays from the top hoist corner', () => {
  fc.assert(
    fc.property(anyFlag(), (options) => {
      const rows = rowsOf(options)
      const { boundingBox, boundingSphere } = flag
      const outside = rows.flat().filter((point) => !boundingBox.containsPoint(point))
      expect(outside).toEqual([])
      expect(rows.flat().filter((point) => !boundingSphere.containsPoint(point))).toEqual([])
      const stretches = ['left', 'right'].includes(options.pin)
        ? rows.map((row) => lengthOf(row) / options.width)
        : rows[0].map((_, x) => lengthOf(rows.map((row) => row[x])) / options.height)
      expect(Math.max(...stretches.map((stretch) => Math.abs(stretch - 1)))).toBeLessThan(0.1)

      const rest = restOf(options, rows)
      const edge = (grid) =>
        ({
          left: grid.map((row) => row[0]),
          right: grid.map((row) => row.at(-1)),
          top: grid[0],
          bottom: grid.at(-1),
        })[options.pin]
      expect(farthest([edge(rows)], [edge(rest)])).toBeLessThan(1e-5)
      const [corner, flat] = [edge(rest)[0], rest.flat()]
      const strayed = rows
        .flat()
        .filter((point, i) => point.distanceTo(corner) > 1.05 * flat[i].distanceTo(corner) + 1e-5)
      expect(strayed).toEqual([])
    }),
    seeded,
  )
})

test('the top fly corner is up in full wind and down in calm, whatever the flag', () => {
  fc.assert(
    fc.property(anyFlag(['left']), (options) => {
      const drop = (wind) => -rowsOf({ ...options, wind, anchor: 'pin', segments: 1 })[0][1].y / options.width
      expect(drop(1)).toBeLessThan(0.25)
      expect(drop(0)).toBeGreaterThan(0.7)
      expect(drop(0.3)).toBeGreaterThan(drop(0.6))
    }),
    seeded,
  )
})

test('the shape is continuous in the strength, and loops with the cycle', () => {
  fc.assert(
    fc.property(anyFlag(), (given) => {
      const options = { ...given, wind: given.wind * 0.999, segments: 12 }
      const [rows, size] = [rowsOf(options), Math.hypot(options.width, options.height)]
      expect(farthest(rows, rowsOf({ ...options, wind: options.wind + 0.001 }))).toBeLessThan(0.005 * size)
      expect(farthest(rowsOf({ ...options, phase: 0.9999 }), rowsOf({ ...options, phase: 0 }))).toBeLessThan(
        0.001 * size,
      )
    }),
    seeded,
  )
})

describe.each(['x', 'diagonal', 'xy'])('mode %s', (mode) => {
  /** How far the middle row moves over a cycle, at each vertex. */
  const travel = (wind) => {
    const rows = moments.map((phase) => rowsOf({ mode, wind, phase, segments: [8, 2] })[1])
    return rows[0].map((_, x) => Math.max(...rows.flatMap((a) => rows.map((b) => a[x].distanceTo(b[x])))))
  }

  test('ripples grow toward the fly, and calm cloth is nearly still', () => {
    const flying = travel(1)
    expect(flying[8]).toBeGreaterThan(0.25)
    expect(flying[8]).toBeGreaterThan(2 * flying[1])
    expect(Math.max(...travel(0))).toBeLessThan(0.05)
  })

  test('a calm banner hangs in soft folds, and swings out in wind', () => {
    const banner = { mode, pin: 'top', width: 1.5, height: 3 }
    const calm = rowsOf({ ...banner, wind: 0 })
    const hem = calm.at(-1).map((point) => point.z)
    expect(Math.max(...hem) - Math.min(...hem)).toBeGreaterThan(0.05)
    expect(farthest(calm, restOf(banner, calm))).toBeLessThan(0.15)
    expect(rowsOf({ ...banner, wind: 1 }).at(-1)[0].z).toBeGreaterThan(1.3)
  })
})

describe('a 3:2 flag', () => {
  const size = { width: 3, height: 2 }
  const measure = (options) => {
    const path = Array.from(
      { length: 96 },
      (_, i) => rowsOf({ ...size, ...options, phase: i / 96, segments: 1 })[0][1],
    )
    const mean = path.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(path.length)
    const squares = path.reduce((sum, point) => sum + point.distanceToSquared(mean), 0)
    return {
      swing: Math.sqrt(squares / path.length) / size.width,
      speed: (lengthOf([...path, path[0]]) * flag.speed) / size.width,
    }
  }

  test.each([
    [0.8, 0.1, 0.6],
    [0.3, 0.05, 0.2],
  ])(
    'in a wind of %s swings by %s widths, moves %s widths a second, and hardly stretches',
    (wind, swing, speed) => {
      expect(measure({ wind }).swing).toBeGreaterThan(swing)
      expect(measure({ wind }).speed).toBeGreaterThan(speed)

      const strains = moments.flatMap((phase) => {
        const rows = rowsOf({ ...size, wind, phase, segments: [30, 20] })
        const edges = rows.flatMap((row, y) =>
          row.flatMap((point, x) =>
            [row[x + 1], rows[y + 1]?.[x]].filter(Boolean).map((next) => next.distanceTo(point)),
          ),
        )
        return edges.map((length) => Math.abs(length / 0.1 - 1))
      })
      expect(strains.sort((a, b) => a - b)[Math.floor(strains.length * 0.95)]).toBeLessThan(0.12)
    },
  )

  test('moves faster in stronger wind, and swings farther with every step of amplitude', () => {
    const speeds = [0, 0.05, 0.2, 0.5, 0.8].map((wind) => measure({ wind }).speed)
    expect(speeds).toEqual(speeds.toSorted((a, b) => a - b))
    const swings = [0, 0.02, 0.05, 0.1, 0.3, 1].map((amplitude) => measure({ wind: 0.8, amplitude }).swing)
    expect(swings[0]).toBeCloseTo(0)
    for (let i = 1; i < swings.length; i++) expect(swings[i]).toBeGreaterThan(1.03 * swings[i - 1])
  })
})

test('columns keep their length from 1:5 to 20:1, and the cloth stays clear of its pole', () => {
  fc.assert(
    fc.property(
      between(Math.log(1 / 5), Math.log(20)),
      between(0, 1),
      between(0, 1),
      (logAspect, wind, phase) => {
        const height = 3 / Math.exp(logAspect)
        const rows = rowsOf({ width: 3, height, wind, phase, anchor: 'pin', segments: 16 })
        const columns = rows[0].map((_, x) => lengthOf(rows.map((row) => row[x])) / height)
        expect(Math.min(...columns)).toBeGreaterThan(0.8)
        expect(Math.max(...columns)).toBeLessThan(1.25)
        expect(Math.min(...rows.flat().map((point) => point.x))).toBeGreaterThan(-1e-6)
      },
    ),
    seeded,
  )
})

test('gusts stay within 0 to 1, vary, and leave calm and steady wind alone', () => {
  const anyPlace = fc.record({ x: between(-500, 500), z: between(-500, 500) })
  const anyGust = fc.tuple(anyPlace, between(-7, 7), between(0, 3e6)).map((values) => gustAt(...values))
  fc.assert(
    fc.property(between(0, 1), between(0, 1), anyGust, (strength, gusts, gust) => {
      const gusted = gustedStrength(strength, gusts, gust)
      expect(gusted >= 0 && gusted <= 1).toBe(true)
      expect([gustedStrength(strength, 0, gust), gustedStrength(0, gusts, gust)]).toEqual([strength, 0])
    }),
    seeded,
  )
  const minute = Array.from({ length: 600 }, (_, i) =>
    gustedStrength(0.8, 0.3, gustAt(new Vector3(), 0, i / 10)),
  )
  expect(Math.max(...minute) - Math.min(...minute)).toBeGreaterThan(0.2)
})
