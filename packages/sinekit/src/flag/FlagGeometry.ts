import { Box3, PlaneGeometry, Sphere, Vector3 } from 'three'
import { toPair } from '../shared/rules.js'
import type { FlagSurface } from './FlagSurface.js'
import type { FlagPose } from './pose.js'
import { flagBounds, flagPoint } from './shape.js'

const point = /* @__PURE__ */ new Vector3()

/** The grid that a flag's options ask for. The default moves in steps, so that most changes of `waves` keep it. */
export function segmentsOf({ resolved: { segments, waves }, state }: FlagSurface): readonly number[] {
  if (segments) return toPair(segments)
  const smooth = toPair(waves).map((count) =>
    Math.min(512, 16 * Math.max(state.windLevel < 0 ? 2 : 5, Math.ceil(count * 1.5))),
  )
  return state.outward.y ? smooth.reverse() : smooth
}

/** The shader reads only its UVs. Its positions are a CPU copy of the shape, made when something needs one. */
export class FlagGeometry extends PlaneGeometry {
  // The bounds hold every moment of the wave. The positions hold one, so they must not replace them.
  override boundingBox = new Box3()
  override boundingSphere = new Sphere()
  override computeBoundingBox(): void {}
  override computeBoundingSphere(): void {}

  constructor(private readonly cells: readonly number[] = []) {
    super(1, 1, ...cells)
  }

  /** @internal */
  hasSegments(cells: readonly number[]): boolean {
    return `${cells}` === `${this.cells}`
  }

  /** @internal */
  bake(pose: FlagPose): void {
    const { position, uv } = this.attributes
    for (let i = 0; i < uv.count; i++)
      flagPoint(pose, uv.array[i * 2], uv.array[i * 2 + 1], point).toArray(position.array, i * 3)
    this.computeVertexNormals()
  }

  /**
   * Also has the result sent to the GPU.
   * @internal
   */
  bakeForDrawing(pose: FlagPose): void {
    this.bake(pose)
    this.attributes.position.needsUpdate = true
  }

  /** @internal */
  enclose(pose: FlagPose): void {
    flagBounds(pose, this.boundingBox).getBoundingSphere(this.boundingSphere)
  }
}
