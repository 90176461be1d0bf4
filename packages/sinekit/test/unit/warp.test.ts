import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { WarpTables, WaterWarp, type Texels, type WarpOptions } from 'sinekit/core'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { waterModes } from '../support/internals.js'
import { warpTwin } from '../twins/warpTwin.js'

const seeded = { seed: 1996, numRuns: 300 }

/** A picture in which no two texels are alike, and every byte takes every value. */
function numbered(width: number, height: number, first = 1): Texels {
  const words = new Int32Array(width * height).map((_, i) => Math.imul(first + i, 0x9e3779b1))
  return { data: new Uint8Array(words.buffer), width, height }
}

function warped(source: Texels, options: WarpOptions, t: number): Texels {
  const warp = new WaterWarp(source, options)
  warp.update(t)
  return warp.output
}

const words = ({ data }: Texels) => new Int32Array(data.slice().buffer)
const sameBytes = (a: ArrayBufferView, b: ArrayBufferView) =>
  Buffer.from(a.buffer, a.byteOffset, a.byteLength).equals(Buffer.from(b.buffer, b.byteOffset, b.byteLength))

function expectSame(actual: Texels, expected: Texels) {
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height])
  const wanted = words(expected)
  expect(
    words(actual).findIndex((texel, i) => texel !== wanted[i]),
    'first wrong texel',
  ).toBe(-1)
}

const orPair = (one: fc.Arbitrary<number>) => fc.oneof(one, fc.tuple(one, one))
const ratio = (min: number, max: number, over: number) => fc.integer({ min, max }).map((n) => n / over)
const side = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 2, 12, 24, 64))
// Round figures put shifts exactly on a step, where a short cut would round the other way.
const amplitude = fc.option(orPair(fc.oneof(ratio(0, 9973, 9973), ratio(0, 24, 24))), { nil: undefined })
const waves = fc.option(orPair(fc.oneof(fc.nat(4), fc.nat(1024))), { nil: undefined })
const phase = fc.oneof(
  ratio(-30_000, 30_000, 9973),
  ratio(-24, 24, 12),
  ratio(0, 128, 128),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
)

describe.each(waterModes)('mode %s', (mode) => {
  const options = fc.record({ mode: fc.constant(mode), amplitude, waves })

  test.each(['wrap', 'clamp'] as const)(
    'equals the formulas through any run of updates, and reports each change: %s',
    (edges) => {
      const options = fc.record({ mode: fc.constant(mode), amplitude, waves, edges: fc.constant(edges) })
      const phases = fc.array(phase, { minLength: 1, maxLength: 4 })
      fc.assert(
        fc.property(side, side, options, phases, (width, height, options, phases) => {
          const source = numbered(width, height)
          const warp = new WaterWarp(source, options)
          const { data } = warp.output
          for (const t of phases) {
            const before = data.slice()
            const changed = warp.update(t)
            expectSame(warp.output, warpTwin(source, options, t))
            if (!sameBytes(before, data)) expect(changed).toBe(true)
            expect(warp.update(t)).toBe(false)
          }
          expect(warp.output.data).toBe(data)
          expectSame(source, numbered(width, height))
        }),
        seeded,
      )
    },
  )

  test.each([
    [1, 1],
    [1, 300],
    [300, 1],
    [33, 17],
    [256, 256],
    [1024, 6],
  ])('equals the formulas at %i × %i', (width, height) => {
    const source = numbered(width, height)
    expectSame(warped(source, { mode }, 0.3), warpTwin(source, { mode }, 0.3))
  })

  test('has tables that equal the formulas, up to the largest picture', () => {
    const long = fc.oneof(fc.integer({ min: 1, max: 16384 }), fc.constantFrom(1536, 2048, 16384))
    const fraction = fc.oneof(ratio(0, 9973, 9973), ratio(0, 16, 16))
    fc.assert(
      fc.property(long, long, fraction, fc.nat(1024), ratio(0, 383, 384), (W, H, amplitude, waves, t) => {
        const shift = (i: number, along: number, across: number) => {
          const quakeAngle = ((Math.floor(128 * t) + (i * 64) / along) * 3.14159 * 2) / 128
          const texels =
            mode === 'quake'
              ? Math.floor(amplitude * across * (1 + Math.sin(quakeAngle)))
              : Math.round(amplitude * across * Math.sin(2 * Math.PI * ((waves * i) / along + t)))
          return (texels + across) % across
        }
        const tables = new WarpTables(W, H, { mode, amplitude, waves })
        tables.update(t)
        const { rowShifts, columnShifts, outputWidth, outputHeight } = tables
        expect([columnShifts.length, rowShifts.length]).toEqual([outputWidth, outputHeight])
        expect(rowShifts.findIndex((g, y) => g !== (mode === 'y' ? 0 : shift(y, H, W)))).toBe(-1)
        expect(columnShifts.findIndex((f, x) => f !== (mode === 'x' ? 0 : shift(x, W, H)))).toBe(-1)
      }),
      seeded,
    )
  })

  if (mode !== 'quake')
    test('moves texels, and never loses or repeats one', () => {
      fc.assert(
        fc.property(side, side, options, phase, (width, height, options, t) => {
          const source = numbered(width, height)
          expect(sameBytes(words(warped(source, options, t)).sort(), words(source).sort())).toBe(true)
        }),
        seeded,
      )
    })

  test('returns the source at amplitude 0', () => {
    fc.assert(
      fc.property(side, side, waves, phase, (width, height, waves, t) => {
        const source = numbered(width, height)
        const output = warped(source, { mode, waves, amplitude: 0 }, t)
        const tile = words(source)
        const at = (i: number) => (Math.floor(i / output.width) % height) * width + (i % width)
        expect(words(output).every((texel, i) => texel === tile[at(i)])).toBe(true)
      }),
      seeded,
    )
  })

  test('takes a new source at the next update, though the tables are the same', () => {
    const warp = new WaterWarp(numbered(33, 17), { mode })
    warp.update(0.4)
    const next = numbered(33, 17, 5000)
    warp.setSource(next)
    expect(warp.update(0.4)).toBe(true)
    expectSame(warp.output, warpTwin(next, { mode }, 0.4))
    expect(warp.update(0.4)).toBe(false)
  })

  test('keeps its own copy of unaligned, clamped bytes', () => {
    const source = numbered(9, 7)
    const data = new Uint8ClampedArray(source.data.length + 3).subarray(1, -2)
    data.set(source.data)
    const warp = new WaterWarp({ ...source, data }, { mode })
    data.fill(0)
    warp.update(0.7)
    expectSame(warp.output, warpTwin(source, { mode }, 0.7))
    expect(warp.output.data.buffer.byteLength).toBe(warp.output.data.length)
  })

  describe('memory', () => {
    afterEach(() => {
      vi.unstubAllGlobals()
      vi.restoreAllMocks()
    })

    /** Collects every typed array made from here on. */
    function watchArrays(): ArrayBufferView[] {
      const made: ArrayBufferView[] = []
      const base = Object.getPrototypeOf(Int32Array)
      for (const method of ['subarray', 'slice', 'map']) {
        const original = base.prototype[method]
        vi.spyOn(base.prototype, method).mockImplementation(function (this: unknown, ...args) {
          made.push(original.apply(this, args))
          return made.at(-1)
        })
      }
      for (const type of [
        Int32Array,
        Uint32Array,
        Uint8Array,
        Uint8ClampedArray,
        Uint16Array,
        Float32Array,
        Float64Array,
      ]) {
        const construct = (target: typeof type, args: unknown[]) =>
          made[made.push(Reflect.construct(target, args)) - 1]
        vi.stubGlobal(type.name, new Proxy(type, { construct }))
      }
      return made
    }

    test.each([
      [1, 1],
      [1, 500],
      [500, 1],
      [33, 17],
      [1024, 1024],
    ])('is within 5× the output plus tables at %i × %i, and a frame adds none', (width, height) => {
      const source = numbered(width, height)
      const made = watchArrays()
      const warp = new WaterWarp(source, { mode, amplitude: 1 })
      const buffers = new Set(made.map(({ buffer }) => buffer))
      buffers.delete(source.data.buffer)
      const bytes = [...buffers].reduce((sum, buffer) => sum + buffer.byteLength, 0)
      // Up to six words for each row and column, and three for each of the eight rows of a band.
      const tableBytes = 4 * (6 * (warp.output.width + warp.output.height) + 3 * 8)
      expect(bytes).toBeGreaterThan(warp.output.data.length)
      expect(bytes).toBeLessThanOrEqual(5 * warp.output.data.length + tableBytes)

      made.length = 0
      for (const t of [0, 0.3, 0.6, 0.6001, 0.6002, 0.6003]) warp.update(t)
      expect(made.length).toBe(0)
    })
  })
})

describe('mode quake', () => {
  // SHA-256 of the 128 × 128 output at step p, for a 64 × 64 source whose texel (x, y) is (x, y, 0, 255).
  // Obtained by running R_InitTurb and R_GenTurbTile of id Software's 1999 Quake source release.
  const checksums = {
    '0': '61619c48bb5981ad2bdbe8d77ef7d07d5b6e0bb02a7ac361cafaf57d0d920c34',
    '1': '26576f696700658e50cdbcbcf13029c2db228a7c4c12fe0a4ac83db06066239e',
    '17': '114c867b6599a7d691883d1786a48ed70c1a13393101052383df1495db148e20',
    '32': '34dd55bed8652e56e38f723c06e46860385264e9fd4b07adf1a7f523b6a7a2d5',
    '64': 'b1c5b93281aaf99f7b7c0f03d1e212a7eb7336d0849b4472abd314cccb7b5e20',
    '96': 'cd8e1cad0d61acd8ccb7c2f01e8fe220bd49ed59da00118350dd460c6c5ff0bb',
    '101': '02046dd5932260880432fc4419893514728088a8f1cd4ec55be5aef809742316',
    '127': 'f2a6eb75357123bcdb5898d6df5ee3236d21336ae7d269f163428e9c13916004',
  }
  const data = new Uint8Array(64 * 64 * 4)
  for (let i = 0; i < 64 * 64; i++) data.set([i % 64, i >> 6, 0, 255], 4 * i)
  const source = { data, width: 64, height: 64 }

  test.each(Object.entries(checksums))("matches the game's output at step %s", (step, checksum) => {
    const t = (Number(step) + 0.5) / 128
    for (const warp of [warped, warpTwin]) {
      expect(
        createHash('sha256')
          .update(warp(source, { mode: 'quake' }, t).data)
          .digest('hex'),
      ).toBe(checksum)
    }
  })

  test('changes 128 times a cycle', () => {
    const warp = new WaterWarp(source, { mode: 'quake' })
    const frames = Array.from({ length: 1024 }, (_, i) => warp.update(i / 1024))
    expect(frames.filter(Boolean)).toHaveLength(128)
  })
})

describe('update', () => {
  test('is true the first time, even with nothing to shift', () => {
    const tables = new WarpTables(8, 8, { amplitude: 0 })
    expect([0, 0.25].map((t) => tables.update(t))).toEqual([true, false])
  })

  test('is true exactly when a table changed', () => {
    const options = fc.record({ mode: fc.constantFrom(...waterModes), amplitude, waves })
    fc.assert(
      fc.property(side, side, options, phase, ratio(0, 20, 9973), (width, height, options, t, step) => {
        const tables = new WarpTables(width, height, options)
        const snapshot = () => `${tables.rowShifts} ${tables.columnShifts}`
        tables.update(t)
        const before = snapshot()
        expect(tables.update(t + step)).toBe(snapshot() !== before)
      }),
      seeded,
    )
  })

  test('does not warp again a whole number of cycles away', () => {
    const warp = new WaterWarp(numbered(64, 64))
    warp.update(0.25)
    warp.output.data.fill(7)
    expect([1.25, -0.75, 1e9 + 0.25].map((t) => warp.update(t))).toEqual([false, false, false])
    expect(warp.output.data.every((byte) => byte === 7)).toBe(true)
  })
})

describe('errors', () => {
  const source = numbered(4, 2)

  test.each([
    [{ mode: 'z' }, 'mode is "z", but must be one of "x", "y", "xy", "yx", "quake"'],
    [{ amplitude: NaN }, 'amplitude is NaN, but must be a number from 0 to 1'],
    [{ amplitude: [0.1, 2] }, 'amplitude is [0.1, 2], but must be a number from 0 to 1'],
    [{ waves: 1.5 }, 'waves is 1.5, but must be a whole number from 0 to 1024'],
    [{ waves: [1] }, 'waves is [1], but must be a whole number from 0 to 1024'],
  ])('name the option, its value and what is allowed: %o', (options, message) => {
    expect(() => new WaterWarp(source, options as WarpOptions)).toThrow(`WaterWarp: ${message}`)
  })

  test.each([
    [undefined, 'must be { data, width, height }'],
    [{ width: 4, height: 2 }, 'must be { data, width, height }'],
    [{ ...source, width: 0 }, 'size is 0 × 2'],
    [{ ...source, height: 2.5 }, 'size is 4 × 2.5'],
    [{ ...source, data: new Uint8Array(24) }, '4 × 2 × 4 bytes'],
    [{ ...source, data: new Float32Array(32) }, 'must be a Uint8Array'],
  ])('say what is wrong with the texels (%#)', (texels, message) => {
    expect(() => new WaterWarp(texels as Texels)).toThrow(message)
    expect(() => new WaterWarp(source).setSource(texels as Texels)).toThrow(message)
  })

  test('refuse a source whose output would be past the limit', () => {
    expect(new WaterWarp(numbered(8192, 1), { mode: 'quake' }).output.width).toBe(16384)
    expect(() => new WaterWarp(numbered(1, 8193), { mode: 'quake' })).toThrow(
      /1 × 8193.*"quake".*at most 8192/,
    )
  })

  test('refuse a new source of another size', () => {
    expect(() => new WaterWarp(source).setSource(numbered(2, 4))).toThrow('size is 2 × 4, but must be 4 × 2')
  })

  test.each([NaN, Infinity, undefined, '0.5'])('refuse t = %o', (t) => {
    expect(() => new WaterWarp(source).update(t as number)).toThrow(/t is .*, but must be a finite number/)
  })
})
