import { WarpTables } from '../src/water/warp/WarpTables.js'
import { WaterWarp } from '../src/water/warp/WaterWarp.js'
import { waterModes, type WaterMode } from '../src/water/warp/warpOptions.js'

const SIDES = [64, 128, 256, 512, 1024]
const ROUNDS = 24
/** Enough work in one sample to dwarf the timer's step. */
const TEXELS_PER_SAMPLE = 1 << 20
/** Cycles from one frame to the next. Playback is at the default speed and 60 frames a second. */
const STEPS = { playback: 20 / 128 / 60, jump: 0.37 }
/** Off the edge of one of Quake's steps, where rounding would decide which frames move. */
const START = 0.001

type Frame = (t: number) => void
type Loop = (out: Int32Array, source: Int32Array, W: number, H: number, G: Int32Array, F: Int32Array) => void

// Each mode's own straightforward loop: tables, a `%` for each shifted axis and one 32-bit copy.
const plainLoops: Record<WaterMode, Loop> = {
  x(out, source, W, H, G) {
    for (let y = 0, i = 0; y < H; y++) {
      const shift = G[y]
      for (let x = 0; x < W; x++) out[i++] = source[y * W + ((x + shift) % W)]
    }
  },
  y(out, source, W, H, _, F) {
    for (let y = 0, i = 0; y < H; y++) {
      for (let x = 0; x < W; x++) out[i++] = source[((y + F[x]) % H) * W + x]
    }
  },
  xy(out, source, W, H, G, F) {
    for (let y = 0, i = 0; y < H; y++) {
      const shift = G[y]
      for (let x = 0; x < W; x++) {
        const X = (x + shift) % W
        out[i++] = source[((y + F[X]) % H) * W + X]
      }
    }
  },
  yx(out, source, W, H, G, F) {
    for (let y = 0, i = 0; y < H; y++) {
      for (let x = 0; x < W; x++) {
        const Y = (y + F[x]) % H
        out[i++] = source[Y * W + ((x + G[Y]) % W)]
      }
    }
  },
  quake(out, source, W, H, G, F) {
    for (let y = 0, i = 0; y < 2 * H; y++) {
      const shift = G[y]
      for (let x = 0; x < 2 * W; x++) out[i++] = source[((y + F[x]) % H) * W + ((x + shift) % W)]
    }
  },
}

interface Contender {
  frame: Frame
  step: number
  t: number
  /** Nanoseconds per output texel, in its fastest round. */
  best: number
}

/** For an output of `side` × `side`. Table upkeep is part of a frame, and the plain loop writes every frame. */
function contenders(mode: WaterMode, side: number): Record<'plain' | keyof typeof STEPS, Contender> {
  const size = mode === 'quake' ? side / 2 : side
  const source = new Int32Array(size * size).map((_, i) => Math.imul(i, 0x9e3779b1))
  const out = new Int32Array(side * side)
  const tables = new WarpTables(size, size, { mode })
  const plain: Frame = (t) => {
    tables.update(t)
    plainLoops[mode](out, source, size, size, tables.rowShifts, tables.columnShifts)
  }
  function warping(step: number): Contender {
    const warp = new WaterWarp({ data: new Uint8Array(source.buffer), width: size, height: size }, { mode })
    for (let i = 0; i <= 4; i++) warp.update(i * step)
    plain(4 * step)
    if (new Int32Array(warp.output.data.buffer).some((texel, i) => texel !== out[i])) {
      throw new Error(`Mode ${mode} and its plain loop disagree at ${side}².`)
    }
    return { frame: (t) => warp.update(t), step, t: START, best: Infinity }
  }
  return {
    plain: { frame: plain, step: STEPS.playback, t: START, best: Infinity },
    playback: warping(STEPS.playback),
    jump: warping(STEPS.jump),
  }
}

/** The best of short rounds, taken in turns, is the figure least moved by a busy machine. */
function measure(mode: WaterMode, side: number) {
  const all = contenders(mode, side)
  // Mode quake moves on every third frame of playback, so a sample has whole threes.
  const frames = 3 * Math.ceil(TEXELS_PER_SAMPLE / side ** 2 / 3)
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of Object.values(all)) {
      const { frame, step } = contender
      // An untimed frame refills the cache that the last contender emptied.
      frame((contender.t += step))
      const start = performance.now()
      for (let i = 0; i < frames; i++) frame((contender.t += step))
      contender.best = Math.min(contender.best, ((performance.now() - start) * 1e6) / (frames * side ** 2))
    }
  }
  return all
}

export default async function () {
  // The engine compiles the kernel anew for each mode that it meets, so it meets them all first.
  for (const mode of waterModes) measure(mode, SIDES[0])
  const results = waterModes.map((mode) => ({ mode, bySide: SIDES.map((side) => measure(mode, side)) }))
  const table = (title: string, cell: (result: ReturnType<typeof measure>) => string) => ({
    title: `Warp kernel: ${title}`,
    columns: ['Mode', ...SIDES.map((side) => `${side}²`)],
    rows: results.map(({ mode, bySide }) => [mode, ...bySide.map(cell)]),
  })
  const gain = (plain: Contender, other: Contender) => `${(plain.best / other.best).toFixed(1)}×`
  return [
    table('times faster than the plain loop, in playback', ({ plain, playback }) => gain(plain, playback)),
    table('times faster than the plain loop, when time jumps', ({ plain, jump }) => gain(plain, jump)),
    table('nanoseconds per output texel of the plain loop', ({ plain }) => plain.best.toFixed(2)),
  ]
}
