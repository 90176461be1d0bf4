import { Vector3, type BufferGeometry } from 'three'
import { restShapeOf } from '../pose/RestShape.js'

/** In the cloth's u and v: a geometry with a longer edge is too coarse to wave, and is divided toward the shorter. */
const COARSE_EDGE = 0.1
const FINE_EDGE = 0.03
/** From the cloth's diagonal down to `FINE_EDGE`. Each step about doubles the triangles. */
const EDGE_LIMITS = Array.from({ length: 12 }, (_, i) => FINE_EDGE * Math.SQRT2 ** (11 - i))
/** Those of the default grid in wind. */
const MAX_TRIANGLES = 2 * 80 * 80
/** A level has at least this many times the triangles of the one before. */
const MIN_GROWTH = 1.25

export interface Level {
  /** Three for each triangle. */
  corners: number[]
  /** Where in `corners` each of the original's triangles starts, and where the last ends. */
  starts: number[]
}

/** Ever finer triangles for one geometry. */
export interface Division {
  /** The finest comes first, and the last is the original's. */
  levels: Level[]
  /** The two vertices that each new one lies between. */
  parents: [number, number][]
}

/** Splits triangles at the middle of their longest edge. Only an edge's own length decides, so no cracks open. */
class Divider {
  readonly parents: Division['parents'] = []
  private readonly middles = new Map<number, number>()

  constructor(private readonly places: Vector3[]) {}

  refine({ corners, starts }: Level, limit: number): Level {
    const finer: Level = { corners: [], starts: [0] }
    for (let original = 1, i = 0; original < starts.length; original++) {
      for (; i < starts[original]; i += 3)
        this.add(corners[i], corners[i + 1], corners[i + 2], limit, finer.corners)
      finer.starts.push(finer.corners.length)
    }
    return finer
  }

  private add(a: number, b: number, c: number, limit: number, corners: number[]): void {
    const { places } = this
    const ab = places[a].distanceTo(places[b])
    const longest = Math.max(ab, places[b].distanceTo(places[c]), places[c].distanceTo(places[a]))
    if (!(longest > limit)) return void corners.push(a, b, c)
    if (ab < longest) return this.add(b, c, a, limit, corners)
    const middle = this.middleOf(Math.min(a, b), Math.max(a, b))
    this.add(a, middle, c, limit, corners)
    this.add(middle, b, c, limit, corners)
  }

  private middleOf(a: number, b: number): number {
    const key = a * 2 ** 26 + b
    if (!this.middles.has(key)) {
      this.middles.set(key, this.places.push(this.places[a].clone().lerp(this.places[b], 0.5)) - 1)
      this.parents.push([a, b])
    }
    return this.middles.get(key)!
  }
}

function readTriangles(geometry: BufferGeometry): { places: Vector3[]; corners: number[] } {
  const { index } = geometry
  const { position } = geometry.attributes
  const { geometryToCloth } = restShapeOf(geometry)
  const count = index?.count ?? position.count
  return {
    places: Array.from({ length: position.count }, (_, i) =>
      new Vector3().fromBufferAttribute(position, i).applyMatrix4(geometryToCloth).setZ(0),
    ),
    corners: Array.from({ length: count - (count % 3) }, (_, i) => index?.getX(i) ?? i),
  }
}

/** Whether it has an edge that is too long to wave, and few enough triangles to take more. */
export function isCoarse(geometry: BufferGeometry): boolean {
  const { size } = restShapeOf(geometry)
  if (!(size.x * size.y > 0)) return false
  if (MIN_GROWTH * (geometry.index ?? geometry.attributes.position).count > 3 * MAX_TRIANGLES) return false
  const { places, corners } = readTriangles(geometry)
  const nextCorner = (i: number): number => corners[i % 3 === 2 ? i - 2 : i + 1]
  return corners.some((corner, i) => places[corner].distanceTo(places[nextCorner(i)]) > COARSE_EDGE)
}

export function divide(geometry: BufferGeometry): Division {
  const { places, corners } = readTriangles(geometry)
  const divider = new Divider(places)
  let level: Level = { corners, starts: Array.from({ length: corners.length / 3 + 1 }, (_, i) => 3 * i) }
  const levels = [level]
  let newVertices = 0
  for (const limit of EDGE_LIMITS) {
    level = divider.refine(level, limit)
    if (level.corners.length > 3 * MAX_TRIANGLES) break
    if (level.corners.length < MIN_GROWTH * levels[0].corners.length) continue
    levels.unshift(level)
    newVertices = divider.parents.length
  }
  return { levels, parents: divider.parents.slice(0, newVertices) }
}
