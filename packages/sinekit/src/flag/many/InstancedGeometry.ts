import { PlaneGeometry, type BufferGeometry, type Vector2 } from 'three'
import { versionOf, type AnyAttribute } from '../pose/RestShape.js'
import type { FlagInstances } from './entries/FlagInstances.js'

/** The default grid is halved until all flags together have no more cells than this. */
const CELL_BUDGET = 600_000
const COARSEST_GRID = { x: 6, y: 3 }

/** Coarsens a default grid to suit the number of flags. */
export function coarsen(segments: Vector2, count: number): Vector2 {
  while (count * segments.x * segments.y > CELL_BUDGET) {
    if (segments.x === COARSEST_GRID.x && segments.y === COARSEST_GRID.y) break
    segments.divideScalar(2).ceil().max(COARSEST_GRID)
  }
  return segments
}

const isInstanced = (attribute: AnyAttribute): boolean =>
  'meshPerAttribute' in ('data' in attribute ? attribute.data : attribute)

const originals = new WeakMap<BufferGeometry, BufferGeometry | undefined>()

/** The user's geometry that `geometry` stands for: itself, the one it is a copy of, or none for a grid of ours. */
export const originalOf = (geometry: BufferGeometry): BufferGeometry | undefined =>
  originals.has(geometry) ? originals.get(geometry) : geometry

/** What many flags draw: a grid, or a copy of the user's geometry, with the instances' attributes added. */
export class InstancedGeometry {
  readonly geometry: BufferGeometry
  /** Whether the user's geometry has data of its own for each instance, which is in list order. */
  readonly hasOwnInstances: boolean
  private readonly copiedVersions = new Map<AnyAttribute, number>()
  private readonly copiedCount: number

  constructor(
    private readonly given: BufferGeometry | undefined,
    segments: Vector2,
    private readonly instances: FlagInstances,
  ) {
    this.geometry = given?.clone() ?? new PlaneGeometry(1, 1, segments.x, segments.y)
    const attributes = Object.values(given?.attributes ?? {})
    this.hasOwnInstances = attributes.some(isInstanced)
    if (given?.index) attributes.push(given.index)
    for (const attribute of attributes) this.copiedVersions.set(attribute, versionOf(attribute))
    this.copiedCount = attributes.length
    instances.attachTo(this.geometry)
    originals.set(this.geometry, given)
  }

  /** Whether it is what the constructor would make of these now. */
  matches(given: BufferGeometry | undefined, segments: Vector2, instances: FlagInstances): boolean {
    if (given !== this.given || instances !== this.instances) return false
    if (!given) {
      const { widthSegments, heightSegments } = (this.geometry as PlaneGeometry).parameters
      return widthSegments === segments.x && heightSegments === segments.y
    }
    let count = given.index ? 1 : 0
    if (given.index && !this.isCopied(given.index)) return false
    for (const name in given.attributes) {
      if (!this.isCopied(given.attributes[name])) return false
      count++
    }
    return count === this.copiedCount
  }

  private isCopied(attribute: AnyAttribute): boolean {
    return this.copiedVersions.get(attribute) === versionOf(attribute)
  }
}
