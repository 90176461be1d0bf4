import {
  BufferAttribute,
  Color,
  ExtrudeGeometry,
  MathUtils,
  Path,
  Shape,
  ShapeGeometry,
  type BufferGeometry,
} from 'three'
import { block, drum, layCourses, paint, repeat } from '../keep/solids.js'

// The surface is at y = 0, and the nave runs toward −z.
export const FLOOR = -4.5
export const END = -17
const CEILING = 8
const BAYS = [3, -1, -5, -9, -13]
const GATE = { x: 0, halfWidth: 1.7, spring: 2.6, apex: 5.6 }

/** Draws a pointed arch on `path`, from its left foot to its right. */
function arch<Outline extends Path>(path: Outline, { x, halfWidth, spring, apex }: typeof GATE): Outline {
  const [left, right] = [x - halfWidth, x + halfWidth]
  const shoulder = MathUtils.lerp(spring, apex, 0.65)
  path.moveTo(left, FLOOR).lineTo(left, spring)
  path.quadraticCurveTo(left, shoulder, x, apex)
  path.quadraticCurveTo(right, shoulder, right, spring)
  return path.lineTo(right, FLOOR)
}

function archedWall(z: number, depth: number, openings: (typeof GATE)[]): BufferGeometry {
  const wall = new Shape()
    .moveTo(-7, FLOOR - 1)
    .lineTo(7, FLOOR - 1)
    .lineTo(7, CEILING)
    .lineTo(-7, CEILING)
  wall.holes.push(...openings.map((opening) => arch(new Path(), opening)))
  return new ExtrudeGeometry(wall, { depth, bevelEnabled: false }).translate(0, 0, z - depth / 2)
}

const column = (x: number, z: number): BufferGeometry[] =>
  [
    block(1.15, 0.7, 1.15).translate(0, FLOOR, 0),
    drum(0.4, 0.38, -FLOOR).translate(0, FLOOR, 0),
    drum(0.38, 0.36, 2.2),
    drum(0.36, 0.58, 0.45).translate(0, 2.15, 0),
    block(1.2, 0.2, 1.2).translate(0, 2.6, 0),
  ].map((part) => part.translate(x, 0, z))

const bay = (z: number): BufferGeometry[] => [
  archedWall(z, 0.4, [
    { x: 0, halfWidth: 3.15, spring: 2.8, apex: 7.2 },
    ...[-5.1, 5.1].map((x) => ({ x, halfWidth: 1.65, spring: 2.8, apex: 5.2 })),
  ]),
  ...column(-3.3, z),
  ...column(3.3, z),
]

const fallenDrum = (i: number): BufferGeometry =>
  drum(0.42, 0.42, 1.1)
    .rotateZ(Math.PI / 2)
    .rotateY(0.5 + i * 0.35)
    .translate(-1.5 + i * 1.15, FLOOR + 0.42, -3.4 - i * 1.1)

/** Stains the stone green with depth, and lays a second set of UVs from above, for the caustics. */
function flood(stonework: BufferGeometry): BufferGeometry {
  const { position, color } = stonework.attributes
  const lightUv = new BufferAttribute(new Float32Array(position.count * 2), 2)
  const [dry, wet, stain] = [new Color('#a88062'), new Color('#a8d0be'), new Color()]
  for (let i = 0; i < position.count; i++) {
    const [x, y, z] = [position.getX(i), position.getY(i), position.getZ(i)]
    lightUv.setXY(i, (x + 0.3 * y) / 3.5, (z + 0.2 * y) / 3.5)
    stain.lerpColors(wet, dry, MathUtils.smoothstep(y, -1, 2))
    color.setXYZ(i, stain.r, stain.g, stain.b)
  }
  return stonework.setAttribute('uv1', lightUv)
}

export function buildStonework(): BufferGeometry {
  const parts = [
    ...[FLOOR - 0.99, CEILING - 0.5].map((y) => block(14, 1, 28).translate(0, y, -4)),
    ...[-7.3, 7.3].map((x) => block(1, 14, 28).translate(x, -5, -4)),
    ...BAYS.flatMap(bay),
    archedWall(END, 1, [GATE]),
    ...repeat(4, (i) => block(6.4 - i * 0.6, 0.3 + i * 0.3, 7 - i * 1.4).translate(0, FLOOR, END)),
    ...repeat(3, fallenDrum),
  ]
  return flood(layCourses(paint('white', parts), 3))
}

export const buildGate = (): BufferGeometry => new ShapeGeometry(arch(new Shape(), GATE))
