import type { BufferGeometry, Vector2Like } from 'three'
import { DividedGeometry, divideIfCoarse } from './DividedGeometry.js'
import { FlagGrid } from './FlagGrid.js'
import { trianglesAt } from './stride.js'

type SharedGeometry = FlagGrid | DividedGeometry

const ENDLESS = { x: Infinity, y: Infinity }

/** What the user gave, for a geometry that may have been read from a flag. */
export function originalOf(geometry: BufferGeometry | undefined): BufferGeometry | undefined {
  return geometry instanceof FlagGrid
    ? undefined
    : geometry instanceof DividedGeometry
      ? geometry.original
      : geometry
}

/** The geometry that one mesh draws: a shared grid, the user's own, or a finer copy of that. */
export class FlagGeometry {
  private current: BufferGeometry | undefined = undefined
  private retained: SharedGeometry | undefined = undefined

  constructor(
    private readonly surface: { givenGeometry: BufferGeometry | undefined; hasUpdated: boolean },
    private readonly values: { segments: unknown },
    private readonly chooseGrid: () => FlagGrid,
  ) {}

  get(): BufferGeometry {
    return this.current && !(this.current as SharedGeometry).isRetired ? this.current : this.sync()
  }

  /** Chooses again. A mesh that is being drawn holds on to a geometry that it shares. */
  sync(): BufferGeometry {
    const { givenGeometry: given, hasUpdated } = this.surface
    const current = !given
      ? this.chooseGrid()
      : this.values.segments === undefined
        ? divideIfCoarse(given)
        : given
    this.retain(hasUpdated && current !== given ? (current as SharedGeometry) : undefined)
    return (this.current = current)
  }

  /** Draws no more than one in `stride` lines of a grid of `segments` would, if it has levels of detail. */
  setStride(stride: number, segments: Vector2Like): void {
    const geometry = this.get()
    if (geometry instanceof FlagGrid) geometry.setStride(stride)
    if (geometry instanceof DividedGeometry)
      geometry.setLevel(geometry.levelWithin(trianglesAt(segments, stride)))
  }

  /** Returns to the finest level, which is the one that readers see between draws. */
  resetStride(): void {
    this.setStride(1, ENDLESS)
  }

  dispose(): void {
    this.retain(undefined)
  }

  private retain(geometry: SharedGeometry | undefined): void {
    if (geometry === this.retained) return
    geometry?.users.add(this)
    this.retained?.users.delete(this)
    this.retained = geometry
  }
}
