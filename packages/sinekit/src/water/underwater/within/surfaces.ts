import type { Material, Ray } from 'three'
import { materialAt, type Crossing, type MeshProbe } from './MeshProbe.js'
import { shallower, type Immersion } from './Within.js'

/** Of a coordinate. Vertices are 32-bit floats. */
const PRECISION = 1e-6

/** The top of the liquid that the eye is in. */
interface LiquidTop {
  top: Crossing
  /** Whether the mesh has an underside that closes it. */
  isClosed: boolean
}

/** For the crossings of one instance, from the highest down. */
function findTops(crossings: Crossing[], tolerance: number): LiquidTop[] {
  const tops: LiquidTop[] = []
  const entered: Crossing[] = []
  /** Faces that lie back to back, as a Quake level's liquids do, or where two closed shapes touch. */
  let sheets: Crossing[] = []
  for (let i = 0; i < crossings.length;) {
    const crossing = crossings[i++]
    let isSheet = false
    for (; i < crossings.length && crossing.height - crossings[i].height <= tolerance; i++) {
      isSheet ||= crossings[i].facesUp !== crossing.facesUp
    }
    if (isSheet) sheets.push(crossing)
    // The highest face says which way is in, so a mesh may be inside out.
    else if (entered.length === 0 || entered[0].facesUp === crossing.facesUp) entered.push(crossing)
    else {
      const top = entered.pop()!
      sheets = sheets.filter(({ height }) => height > top.height)
      if (crossing.height <= 0) tops.push({ top, isClosed: true })
    }
  }
  for (const top of [...entered, ...sheets]) tops.push({ top, isClosed: false })
  return tops.filter(({ top }) => top.height > 0)
}

/**
 * Every surface of a mesh that has the eye beneath or inside it. A face and a later one that faces the other way
 * enclose what is between them, and any other is open. So one mesh may hold both kinds, and need not be watertight.
 *
 * @param tolerance Faces that are closer than this count as one.
 */
function findTopsOver(crossings: Crossing[], tolerance: number): LiquidTop[] {
  crossings.sort((a, b) => b.height - a.height)
  return [...new Set(crossings.map(({ instance }) => instance))].flatMap((instance) =>
    findTops(
      crossings.filter((crossing) => crossing.instance === instance),
      tolerance,
    ),
  )
}

/** How a level limits the liquids in it. */
export interface LiquidLimits {
  isLiquid(material: Material): boolean
  /** Whether an open surface at this height above the eye reaches down to it. */
  reachesEye(height: number): boolean
}

/** The nearest surface of a mesh that holds the eye, by the vertical line alone. `upward` starts at the eye. */
export function findImmersion(probe: MeshProbe, upward: Ray, limits?: LiquidLimits): Immersion | undefined {
  const { mesh } = probe
  const above = probe.findAbove(upward)
  if (above.length === 0) return undefined

  const crossings = [...above, ...probe.findBelow()].filter(
    (crossing) => limits?.isLiquid(materialAt(mesh, crossing)) ?? true,
  )
  const tolerance = PRECISION * (upward.origin.length() + above[0].height)
  let found: Immersion | undefined
  for (const { top, isClosed } of findTopsOver(crossings, tolerance)) {
    // A floor that is level with the surface does not end it.
    if (isClosed || !limits || limits.reachesEye(top.height - tolerance))
      found = shallower(found, { source: mesh, material: materialAt(mesh, top), depth: top.height })
  }
  return found
}
