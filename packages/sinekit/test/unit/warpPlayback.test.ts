import fc from 'fast-check'
import { QuakeWaterTexture, WarpTables, WaterWarp, type Texels } from 'sinekit/core'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { WarpKernel } from '../../src/water/warp/WarpKernel.js'
import { stubRenderer } from '../support/stubRenderer.js'
import { plainWarp } from '../../src/water/warp/plainWarp.js'
import { waterModes } from '../support/internals.js'
import { warpTwin } from '../twins/warpTwin.js'

/** Cycles a frame, at the default speed and 60 frames a second. */
const FRAME = 20 / 128 / 60

function numbered(width: number, height: number, first = 1): Texels {
  const words = new Int32Array(width * height).map((_, i) => Math.imul(first + i, 0x9e3779b1))
  return { data: new Uint8Array(words.buffer), width, height }
}

const sameBytes = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Buffer.from(a as Uint8Array).equals(b as Uint8Array)

const ratio = (min: number, max: number, over: number) => fc.integer({ min, max }).map((n) => n / over)
const pair = (one: fc.Arbitrary<number>) => fc.tuple(one, one)
const side = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(16, 32))
const amplitude = pair(fc.oneof(ratio(0, 16, 64), ratio(0, 97, 97)))
const waves = pair(fc.nat(3))
const event = fc.oneof(
  { weight: 12, arbitrary: fc.record({ step: ratio(-40, 40, 10 / FRAME) }) },
  fc.record({ step: ratio(-97, 97, 97) }),
  fc.record({ amplitude }),
  fc.record({ waves }),
  fc.record({ firstTexel: fc.nat(1e6) }),
)
const events = fc.array(event, { minLength: 20, maxLength: 30 })

afterEach(() => vi.restoreAllMocks())

describe.each(waterModes)('mode %s', (mode) => {
  test.each(['wrap', 'clamp'] as const)(
    'equals the plain loop and the formulas through steps, jumps and changes: %s',
    (edges) => {
      fc.assert(
        fc.property(side, side, amplitude, waves, events, (width, height, amplitude, waves, events) => {
          const state = { mode, edges, amplitude, waves }
          const tables = new WarpTables(width, height, state)
          const kernel = new WarpKernel(tables)
          let source = numbered(width, height)
          let t = 0
          kernel.setSource(source)
          for (const event of events) {
            if ('step' in event) t += event.step
            if ('amplitude' in event) tables.amplitude.fromArray((state.amplitude = event.amplitude))
            if ('waves' in event) tables.waves.fromArray((state.waves = event.waves))
            if ('firstTexel' in event) kernel.setSource((source = numbered(width, height, event.firstTexel)))
            if (tables.update(t) || 'firstTexel' in event) kernel.warp()
            const plain = new Uint8Array(4 * tables.outputWidth * tables.outputHeight)
            plainWarp(tables, new Int32Array(source.data.buffer), new Int32Array(plain.buffer))
            expect(sameBytes(kernel.output.data, plain)).toBe(true)
            expect(sameBytes(plain, warpTwin(source, state, t).data)).toBe(true)
          }
        }),
        { seed: 1996, numRuns: edges === 'wrap' ? 80 : 15 },
      )
    },
  )

  test('rewrites all of an output that was drawn on, and ignores writes to the source', () => {
    const source = numbered(48, 40)
    const warp = new WaterWarp(source, { mode })
    source.data.fill(0)
    let rewrites = 0
    for (let frame = 0; frame < 24; frame++) {
      warp.output.data.fill(7)
      if (!warp.update(frame * FRAME)) continue
      rewrites++
      expect(sameBytes(warp.output.data, warpTwin(numbered(48, 40), { mode }, frame * FRAME).data)).toBe(true)
    }
    expect(rewrites).toBeGreaterThan(5)
  })

  test('uploads only on the frames that differ', () => {
    const [texture, renderer] = [
      new QuakeWaterTexture({ mode, map: numbered(16, 16), speed: 1 }),
      stubRenderer(),
    ]
    texture.update({ renderer, seconds: 0 })
    const data = texture.image.data as Uint8Array
    let stillFrames = 0
    for (let frame = 0; frame < 60; frame++) {
      const [before, version] = [data.slice(), texture.version]
      texture.update({ renderer, seconds: frame * FRAME })
      const isStill = sameBytes(before, data)
      expect(texture.version - version).toBe(isStill ? 0 : 1)
      stillFrames += Number(isStill)
    }
    expect(stillFrames).toBeGreaterThan(10)
  })
})

test.each(['y', 'xy', 'yx'] as const)('playback in mode %s writes no whole frame texel by texel', (mode) => {
  const warp = new WaterWarp(numbered(64, 64), { mode })
  for (let frame = 0; frame < 10; frame++) warp.update(frame * FRAME)
  const writes = vi.spyOn(DataView.prototype, 'setInt32')
  for (let frame = 10; frame < 70; frame++) warp.update(frame * FRAME)
  expect(writes.mock.calls.length).toBe(0)
  warp.update(0.6)
  expect(writes.mock.calls.length).toBe(64 * 64)
})
