import type { Crossing } from './MeshProbe.js'

/** The top of the liquid that the eye is in. */
export interface Surface {
  top: Crossing
  /** Whether the mesh has an underside that closes it. */
  isClosed: boolean
}

/** For the crossings of one instance, from the highest down. */
function findSurfaces(crossings: Crossing[], tolerance: number): Surface[] {
  const surfaces: Surface[] = []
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
      if (crossing.height <= 0) surfaces.push({ top, isClosed: true })
    }
  }
  for (const top of [...entered, ...sheets]) surfaces.push({ top, isClosed: false })
  return surfaces.filter(({ top }) => top.height > 0)
}

/**
 * Every surface of a mesh that has the eye beneath or inside it. A face and a later one that faces the other way
 * enclose what is between them, and any other is open. So one mesh may hold both kinds, and need not be watertight.
 *
 * @param tolerance Faces that are closer than this count as one.
 */
export function findSurfacesOver(crossings: Crossing[], tolerance: number): Surface[] {
  crossings.sort((a, b) => b.height - a.height)
  return [...new Set(crossings.map(({ instance }) => instance))].flatMap((instance) =>
    findSurfaces(
      crossings.filter((crossing) => crossing.instance === instance),
      tolerance,
    ),
  )
}
