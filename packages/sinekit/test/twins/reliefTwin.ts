import type { TwinOptions } from './warpTwin.js'

const TURN = 2 * Math.PI
const pair = (value: TwinOptions['waves'] & {}) => (typeof value === 'number' ? [value, value] : value)

/** The slope of the relief to the picture's right and toward its top, by differences. `x` and `y` count tiles. */
export function reliefSlope(
  {
    mode = 'xy',
    amplitude = mode === 'quake' ? 1 / 8 : 1 / 16,
    waves = 1,
    relief,
  }: TwinOptions & { relief: number },
  cycles: number,
  x: number,
  y: number,
): [number, number] {
  const a = pair(amplitude)
  const w = mode === 'quake' ? [0.5, 0.5] : pair(waves)
  const G = (y: number) => a[0] * Math.sin(TURN * (w[1] * y + cycles))
  const F = (x: number) => a[1] * Math.sin(TURN * (w[0] * x + cycles))
  const height = {
    x: (_: number, y: number) => G(y),
    y: (x: number) => F(x),
    xy: (x: number, y: number) => G(y) + F(x + G(y)),
    yx: (x: number, y: number) => F(x) + G(y + F(x)),
    quake: (x: number, y: number) => G(y) + F(x),
  }[mode]
  const step = 1e-4
  return [
    (relief * (height(x + step, y) - height(x - step, y))) / (2 * step),
    (relief * (height(x, y - step) - height(x, y + step))) / (2 * step),
  ]
}
