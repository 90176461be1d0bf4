interface Picture {
  data: Uint8Array | Uint8ClampedArray
  width: number
  height: number
}

type NumberOrPair = number | readonly [number, number]

export interface TwinOptions {
  mode?: 'x' | 'y' | 'xy' | 'yx' | 'quake'
  amplitude?: NumberOrPair
  waves?: NumberOrPair
  edges?: 'wrap' | 'clamp'
}

const pair = (value: NumberOrPair) => (typeof value === 'number' ? [value, value] : value)
const mod = (a: number, n: number) => ((a % n) + n) % n

/** The warp's formulas, worked out afresh for each texel. It shares no code with the library. */
export function warpTwin(
  { data, width: W, height: H }: Picture,
  { mode = 'xy', amplitude = mode === 'quake' ? 1 / 8 : 1 / 16, waves = 1, edges = 'wrap' }: TwinOptions,
  cycles: number,
): Picture & { data: Uint8Array } {
  const a = pair(amplitude)
  const w = pair(waves)
  const t = (cycles - Math.floor(cycles)) % 1
  const p = Math.floor(128 * t)

  const G = (y: number) => Math.round(a[0] * W * Math.sin(2 * Math.PI * ((w[1] * y) / H + t)))
  const F = (x: number) => Math.round(a[1] * H * Math.sin(2 * Math.PI * ((w[0] * x) / W + t)))
  const S = (i: number) => 1 + Math.sin((i * 3.14159 * 2) / 128)

  const clamps = edges === 'clamp'
  const inside = clamps ? (i: number, n: number) => Math.min(Math.max(i, 0), n - 1) : mod
  const centre = (reach: number) => (clamps ? Math.floor(reach) : 0)

  const sourceOf = {
    x: (x: number, y: number) => [x + G(y), y],
    y: (x: number, y: number) => [x, y + F(x)],
    xy: (x: number, y: number) => [x + G(y), y + F(inside(x + G(y), W))],
    yx: (x: number, y: number) => [x + G(inside(y + F(x), H)), y + F(x)],
    quake: (x: number, y: number) => [
      x + Math.floor(a[0] * W * S(p + (y * 64) / H)) - centre(a[0] * W),
      y + Math.floor(a[1] * H * S(p + (x * 64) / W)) - centre(a[1] * H),
    ],
  }[mode]

  const width = mode === 'quake' && !clamps ? 2 * W : W
  const height = mode === 'quake' && !clamps ? 2 * H : H
  const out = new Uint8Array(width * height * 4)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [X, Y] = sourceOf(x, y)
      const from = (inside(Y, H) * W + inside(X, W)) * 4
      for (let channel = 0; channel < 4; channel++) out[(y * width + x) * 4 + channel] = data[from + channel]
    }
  }
  return { data: out, width, height }
}
