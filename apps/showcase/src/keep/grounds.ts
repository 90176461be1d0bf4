import { Color, IcosahedronGeometry, type BufferGeometry } from 'three'
import {
  chance,
  distanceTo,
  groundHeight,
  LAVA_WIDTH,
  lavaCourse,
  MOAT,
  moatRadius,
  noise,
  PORTAL,
  roadCourse,
  volcanoDistance,
} from './site.js'
import { block, drum, paint, repeat } from './solids.js'

const TAU = 2 * Math.PI

export function buildMoatKerb(): BufferGeometry {
  const count = 64
  const pointAt = (step: number): [number, number] => {
    const [x, z] = [Math.sin((TAU * step) / count), Math.cos((TAU * step) / count)]
    const scale = MOAT.outer / moatRadius(x, z)
    return [x * scale, z * scale]
  }
  const stones = repeat(count, (i) => {
    const [[x0, z0], [x1, z1]] = [pointAt(i), pointAt(i + 1)]
    return block(0.9, 1.35 + 0.12 * chance(i), Math.hypot(x1 - x0, z1 - z0))
      .rotateY(Math.atan2(x1 - x0, z1 - z0))
      .translate((x0 + x1) / 2, -1.2, (z0 + z1) / 2)
  })
  return paint('#b5a596', stones)
}

const boulder = (size: number, seed: number): BufferGeometry =>
  new IcosahedronGeometry(size)
    .rotateX(seed)
    .rotateY(seed * 2)
    .scale(1, 0.75, 1)

export function buildLavaBanks(): BufferGeometry {
  const rocks = lavaCourse.slice(1).flatMap((point, i) => {
    const along = point
      .clone()
      .sub(lavaCourse[i])
      .setY(0)
      .setLength(LAVA_WIDTH / 2 + 0.45)
    return [-1, 1].map((side) =>
      boulder(0.42 + 0.36 * chance(i + side / 3), i + side).translate(
        point.x + side * along.z,
        point.y - 0.2,
        point.z - side * along.x,
      ),
    )
  })
  return paint('#6a5058', rocks)
}

function pine(size: number): BufferGeometry[] {
  return repeat(3, (tier) =>
    drum(1 - 0.24 * tier, 0, 1.5, 6)
      .rotateY(tier + size)
      .translate(0, 0.35 + 0.75 * tier, 0),
  )
    .concat(drum(0.16, 0.16, 0.8, 4).translate(0, -0.4, 0))
    .map((part) => part.scale(size, size * 1.15, size))
}

const isOpenGround = (x: number, z: number): boolean =>
  moatRadius(x, z) > MOAT.outer + 1.6 &&
  distanceTo(lavaCourse, x, z) > 4 &&
  distanceTo([...roadCourse, PORTAL], x, z) > 2.6 &&
  volcanoDistance(x, z) > 22

/** Woods behind the keep, and only low things before it, where they would block the view. */
export function buildWoods(): BufferGeometry[] {
  return repeat(700, (i) => {
    const [angle, distance] = [TAU * chance(i + 0.1), 13 + 58 * chance(i + 0.2) ** 1.6]
    const [x, z] = [distance * Math.sin(angle), distance * Math.cos(angle)]
    if (!isOpenGround(x, z) || noise(x, z, 11) < -0.12) return []
    const inFront = z + 0.45 * x > 2
    if (inFront && i % 2) return []
    const shade = chance(i + 0.3)
    const plant = inFront
      ? paint(i % 3 ? '#3d7440' : '#94888c', [boulder(0.3 + 0.4 * shade, i)])
      : paint(new Color('#2a6358').lerp(new Color('#62914a'), shade), pine(0.8 + 0.7 * chance(i + 0.4)))
    return [plant.translate(x, groundHeight(x, z), z)]
  }).flat()
}
