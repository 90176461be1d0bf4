import { ExtrudeGeometry, Shape, type BufferGeometry } from 'three'
import { MOAT } from './site.js'
import { block, drum, paint, repeat } from './solids.js'

const QUARTER = Math.PI / 2
const WALL = { reach: 4.7, height: 3.3 }
export const DONJON = { x: 0, z: -0.8, side: 4.4, height: 8.6 }
export const TOWERS = [
  { x: -WALL.reach, z: WALL.reach, height: 5.4, roofed: false },
  { x: WALL.reach, z: WALL.reach, height: 5, roofed: true },
  { x: WALL.reach, z: -WALL.reach, height: 6.4, roofed: false },
  { x: -WALL.reach, z: -WALL.reach, height: 7, roofed: true },
]
const GATE_FACE = WALL.reach + 1.2

const onFourSides = (side: () => BufferGeometry[]): BufferGeometry[] =>
  repeat(4, (turn) => side().map((part) => part.rotateY(turn * QUARTER))).flat()

const merlons = (count: number, length: number, y: number, z: number): BufferGeometry[] =>
  repeat(count, (i) => block(0.52, 0.55, 0.34).translate((i / (count - 1) - 0.5) * length, y, z))

/** A round-headed slab that stands on the origin and faces +z. */
function arch(width: number, height: number, depth = 0.1): BufferGeometry {
  const radius = width / 2
  const shape = new Shape()
    .moveTo(-radius, 0)
    .lineTo(radius, 0)
    .absarc(0, height - radius, radius, 0, Math.PI)
  return new ExtrudeGeometry(shape, { depth, bevelEnabled: false, curveSegments: 4 })
}

function tower({ x, z, height, roofed }: (typeof TOWERS)[number]): BufferGeometry[] {
  return [
    drum(1.8, 1.3, 1.8).translate(0, -1, 0),
    drum(1.3, 1.22, height),
    drum(1.22, 1.58, 0.45).translate(0, height - 0.95, 0),
    drum(1.58, 1.58, 0.5).translate(0, height - 0.5, 0),
    ...repeat(roofed ? 0 : 8, (i) =>
      block(0.62, 0.55, 0.3)
        .translate(0, height, 1.38)
        .rotateY((i * QUARTER) / 2),
    ),
  ].map((part) => part.translate(x, 0, z))
}

function donjon(): BufferGeometry[] {
  const { x, z, side, height } = DONJON
  return [
    block(side, height, side),
    block(side + 0.2, 0.2, side + 0.2).translate(0, 4.4, 0),
    block(side + 0.6, 0.6, side + 0.6).translate(0, height - 0.6, 0),
    ...onFourSides(() => [
      ...merlons(4, side - 1.6, height, side / 2 + 0.13),
      ...repeat(7, (i) => block(0.24, 0.35, 0.26).translate((i - 3) * 0.6, height - 0.95, side / 2 + 0.13)),
      drum(0.15, 0.52, 0.8, 8).translate(side / 2, height - 1.8, side / 2),
      drum(0.52, 0.52, 1.9, 8).translate(side / 2, height - 1, side / 2),
    ]),
  ].map((part) => part.translate(x, 0, z))
}

function gateAndBridge(): BufferGeometry[] {
  const span = MOAT.outer - GATE_FACE + 0.6
  return [
    block(3.4, 5.4, 2).translate(0, -1, GATE_FACE - 1),
    ...merlons(4, 2.88, 4.4, GATE_FACE - 0.17),
    block(2.2, 0.3, span).translate(0, 0.05, GATE_FACE + span / 2),
    ...[-1.1, 1.1].flatMap((x) => [
      block(0.24, 0.75, span).translate(x, 0, GATE_FACE + span / 2),
      ...repeat(3, (i) => block(0.55, 2, 0.55).translate(x, -1, GATE_FACE + ((i + 1) * span) / 3)),
    ]),
  ]
}

function roofs(): BufferGeometry[] {
  const { x, z, side, height } = DONJON
  return [
    ...TOWERS.filter((each) => each.roofed).map((each) =>
      drum(1.85, 0, 2.7).translate(each.x, each.height, each.z),
    ),
    ...onFourSides(() => [drum(0.68, 0, 1.3, 8).translate(side / 2, height + 0.9, side / 2)]).map((part) =>
      part.translate(x, 0, z),
    ),
  ]
}

export function buildCastle(): BufferGeometry[] {
  const { reach, height } = WALL
  const curtain = onFourSides(() => [
    block(2 * reach, height, 0.9).translate(0, 0, reach),
    ...merlons(8, 6.4, height, reach + 0.28),
  ])
  return [
    paint('#f5ead2', [...curtain, ...TOWERS.flatMap(tower), ...donjon(), ...gateAndBridge()]),
    paint('#9c8f8a', [block(2 * MOAT.inner - 0.8, 1.4, 2 * MOAT.inner - 0.8).translate(0, -1.1, 0)]),
    paint('#85707a', [arch(2.2, 3, 0.08).translate(0, 0.3, GATE_FACE)]),
    paint('#5d8fc4', roofs()),
  ]
}

/** The gate and the windows, which are lit from within. */
export function buildOpenings(): BufferGeometry {
  const { x, z, side } = DONJON
  const hall = onFourSides(() =>
    [-1.35, 1.35].map((at) => arch(0.42, 1.1).translate(at, 5.7, side / 2 - 0.06)),
  )
  const slits = TOWERS.flatMap((each) =>
    onFourSides(() => [
      arch(0.24, 0.8)
        .translate(0, each.height - 2.3, 1.18)
        .rotateY(Math.PI / 12),
    ]).map((part) => part.translate(each.x, 0, each.z)),
  )
  const gate = arch(1.6, 2.6).translate(0, 0.35, GATE_FACE)
  return paint('#ffb648', [...hall.map((part) => part.translate(x, 0, z)), ...slits, gate])
}

export function buildPortcullis(): BufferGeometry {
  return paint('#2a1c22', [
    ...repeat(5, (i) =>
      block(0.08, 1.5 - 0.07 * (i - 2) ** 2, 0.08).translate((i - 2) * 0.31, 1.5, GATE_FACE + 0.14),
    ),
    ...repeat(3, (i) => block(1.6, 0.08, 0.08).translate(0, 1.75 + 0.33 * i, GATE_FACE + 0.14)),
  ])
}
