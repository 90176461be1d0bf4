// The profiles from which a mast and a crossbar are turned.
import { Color, Float32BufferAttribute, LatheGeometry, Vector2, type Box3, type BufferGeometry } from 'three'
import { CROSSBAR_RADIUS, MAST_RADIUS } from './hoist.js'
import { FINIAL_COLOR, POLE_COLOR, type MountValues } from './poleOptions.js'

const IRON = '#596069'

export type PoleLook = Pick<MountValues, 'poleColor' | 'finial' | 'foot'>

const colorsOf = ({
  poleColor,
  finial,
}: PoleLook): { paint: Ring['color']; finial: Ring['color'] | false } => ({
  paint: poleColor ?? POLE_COLOR,
  finial: finial ?? FINIAL_COLOR,
})

export const defaultLook: PoleLook = { poleColor: undefined, finial: undefined, foot: true }

/** A number that is the same for looks that are. */
export function keyOf({ poleColor, finial, foot }: PoleLook): number {
  const finialKey = finial ? finial.getHex() + 2 : Number(finial === false)
  return ((poleColor ? poleColor.getHex() + 1 : 0) * 2 ** 25 + finialKey) * 2 + Number(foot)
}

/** A circle of a turned part. */
export interface Ring {
  radius: number
  height: number
  color: Color | string
}

/** Each pair is a radius and a height. */
const ringsOf = (color: Ring['color'], ...pairs: number[][]): Ring[] =>
  pairs.map(([radius, height]) => ({ radius, height, color }))

function ballRings(color: Ring['color'], steps: number): Ring[] {
  const angles = Array.from({ length: steps }, (_, i) => (Math.PI * (i + 1)) / steps)
  return ringsOf(color, ...angles.map((angle) => [0.018 * Math.sin(angle), 1.025 - 0.018 * Math.cos(angle)]))
}

/** One unit high. */
export function mastRings(look: PoleLook, ballSteps: number): Ring[] {
  const { paint, finial } = colorsOf(look)
  const base = look.foot
    ? [
        ...ringsOf(IRON, [0, 0], [0.034, 0], [0.034, 0.008], [0.031, 0.012], [0.018, 0.022], [0.0135, 0.045]),
        ...ringsOf(paint, [0.0115, 0.048], [0.011, 0.06]),
      ]
    : ringsOf(paint, [0, 0], [0.0085, 0], [0.01, 0.002], [0.01, 0.01])
  const top = finial
    ? [...ringsOf(finial, [0.0125, 0.994], [0.0125, 1], [0.005, 1.005]), ...ballRings(finial, ballSteps)]
    : ringsOf(paint, [MAST_RADIUS * 0.9, 0.998], [MAST_RADIUS * 0.6, 1], [0, 1])
  return [...base, ...ringsOf(paint, [MAST_RADIUS, 0.5], [MAST_RADIUS * 0.92, 0.992]), ...top]
}

/** The same, for a mast that is a few pixels wide. */
export function farMastRings(look: PoleLook): Ring[] {
  const { paint, finial } = colorsOf(look)
  return [
    ...(look.foot ? ringsOf(IRON, [0.036, 0], [0.016, 0.035]) : ringsOf(paint, [0, 0], [0.01, 0])),
    ...ringsOf(paint, [0.011, 0.05], [MAST_RADIUS, 0.992]),
    ...(finial ? ringsOf(finial, [0.011, 0.996], [0.019, 1.025], [0, 1.043]) : ringsOf(paint, [0, 1])),
  ]
}

/** One unit long, and as thick as suits a mast one unit high. */
export function crossbarRings(look: PoleLook): Ring[] {
  const { paint, finial } = colorsOf(look)
  const cap = (finial ? 1.7 : 1) * CROSSBAR_RADIUS
  return [
    ...ringsOf(finial || paint, [0, -0.5], [cap, -0.492], [cap, -0.472]),
    ...ringsOf(paint, ...[-0.47, -0.46, 0.46, 0.47].map((height) => [CROSSBAR_RADIUS, height])),
    ...ringsOf(finial || paint, [cap, 0.472], [cap, 0.492], [0, 0.5]),
  ]
}

export function paintedLathe(rings: Ring[], sides: number): BufferGeometry {
  const points = rings.map(({ radius, height }) => new Vector2(radius, height))
  const colors = rings.flatMap(({ color }) => new Color(color).toArray())
  // A lathe repeats its profile once for each side, and once more to close the seam.
  const allColors = Array.from({ length: sides + 1 }, () => colors).flat()
  return new LatheGeometry(points, sides).setAttribute('color', new Float32BufferAttribute(allColors, 3))
}

/** A box around a mast of this height, with its foot and its finial. */
export function getMastBounds(height: number, target: Box3): Box3 {
  target.min.set(-0.034, 0, -0.034).multiplyScalar(height)
  target.max.set(0.034, 1.043, 0.034).multiplyScalar(height)
  return target
}
