import { WarpTables } from '../src/water/warp/WarpTables.js'
import { WaterWarp } from '../src/water/warp/WaterWarp.js'
import { waterModes, type WaterMode } from '../src/water/warp/warpOptions.js'

const SIDES = [64, 256, 1024, 2048]
const ROUNDS = 16
/** Enough work in one sample to dwarf the timer's step. */
const TEXELS_PER_SAMPLE = 1 << 20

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

function sinePerTexel(out: Int32Array, source: Int32Array, side: number, t: number): void {
  for (let y = 0, i = 0; y < side; y++) {
    const shift = Math.round((side / 16) * Math.sin(2 * Math.PI * (y / side + t)))
    for (let x = 0; x < side; x++) {
      const X = (x + shift + side) % side
      const Y = (y + Math.round((side / 16) * Math.sin(2 * Math.PI * (X / side + t))) + side) % side
      out[i++] = source[Y * side + X]
    }
  }
}

function copyLoop(out: Int32Array, source: Int32Array): void {
  for (let i = 0; i < out.length; i++) out[i] = source[i]
}

/** Everything that is timed, for an output of `side` × `side`. Table upkeep is part of a frame. */
function contenders(side: number): Record<string, Frame> {
  const source = new Int32Array(side * side).map((_, i) => Math.imul(i, 0x9e3779b1))
  const out = new Int32Array(side * side)
  const frames: Record<string, Frame> = {
    sine: (t) => sinePerTexel(out, source, side, t),
    loop: () => copyLoop(out, source),
    set: () => out.set(source),
  }
  for (const mode of waterModes) {
    const size = mode === 'quake' ? side / 2 : side
    const data = new Uint8Array(source.buffer, 0, size * size * 4)
    const warp = new WaterWarp({ data, width: size, height: size }, { mode })
    const tables = new WarpTables(size, size, { mode })
    frames[`plain ${mode}`] = (t) => {
      tables.update(t)
      plainLoops[mode](out, source, size, size, tables.rowShifts, tables.columnShifts)
    }
    frames[mode] = (t) => {
      if (!warp.update(t)) throw new Error(`Mode ${mode} skipped a timed frame.`)
    }
    frames[`plain ${mode}`](0.9)
    frames[mode](0.9)
    if (new Int32Array(warp.output.data.buffer).some((texel, i) => texel !== out[i])) {
      throw new Error(`Mode ${mode} and its plain loop disagree at ${side}².`)
    }
  }
  return frames
}

/** Nanoseconds per texel. The best of interleaved rounds is the figure least moved by a busy machine. */
function measure(side: number): Record<string, number> {
  const frames = Object.entries(contenders(side))
  const count = Math.ceil(TEXELS_PER_SAMPLE / side ** 2)
  const best: Record<string, number> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, frame] of frames) {
      // An untimed frame refills the cache that the last contender emptied.
      frame(0.37 * round * (count + 1))
      const start = performance.now()
      for (let i = 1; i <= count; i++) frame(0.37 * (round * (count + 1) + i))
      const time = ((performance.now() - start) * 1e6) / (count * side ** 2)
      best[name] = Math.min(best[name] ?? Infinity, time)
    }
  }
  return best
}

/** Microseconds per update; one alone is below the timer's step. */
function measureTables(side: number): number {
  const tables = new WarpTables(side, side)
  const samples = Array.from({ length: ROUNDS }, () => {
    const start = performance.now()
    for (let i = 0; i < 1000; i++) tables.update(0.37 * i)
    return performance.now() - start
  })
  return Math.min(...samples)
}

export default async function () {
  const results = SIDES.map(measure)
  const sizes = SIDES.map((side) => `${side}²`)
  const row = (label: string, name: string) => [label, ...results.map((times) => times[name].toFixed(2))]
  return [
    {
      title: 'Warp kernel: nanoseconds per output texel',
      columns: ['Loop', ...sizes],
      rows: [
        row('A sine per texel, xy', 'sine'),
        ...waterModes.map((mode) => row(`Plain table loop, ${mode}`, `plain ${mode}`)),
        ...waterModes.map((mode) => row(`WaterWarp, ${mode}`, mode)),
        row('Copy, `out[i] = source[i]`', 'loop'),
        row('Copy, `out.set(source)`', 'set'),
      ],
    },
    {
      title: "Warp kernel: times faster than the mode's plain table loop",
      columns: ['Mode', ...sizes],
      rows: waterModes.map((mode) => [
        mode,
        ...results.map((times) => `${(times[`plain ${mode}`] / times[mode]).toFixed(1)}×`),
      ]),
    },
    {
      title: 'Warp tables alone: microseconds per update',
      columns: ['Mode', ...sizes],
      rows: [['xy', ...SIDES.map((side) => measureTables(side).toFixed(1))]],
    },
  ]
}
