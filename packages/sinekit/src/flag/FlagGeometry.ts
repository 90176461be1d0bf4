import { Box3, PlaneGeometry, Sphere, Vector3 } from 'three'
import { toPair } from '../shared/rules.js'
import type { FlagSurface } from './FlagSurface.js'
import type { FlagPose } from './pose.js'
import { flagBounds, flagPoint } from './shape.js'

const point = /* @__PURE__ */ new Vector3()

/** The grid that a flag's options ask for. The default moves in steps, so that most changes of `waves` keep it. */
export function segmentsOf({ options: { segments, waves, pin }, state }: FlagSurface): readonly number[] {
  if (segments) return toPair(segments)
  const smooth = toPair(waves).map((count) =>
    Math.min(512, 16 * Math.max(state.wind < 0 ? 2 : 5, Math.ceil(count * 1.5))),
  )
  return pin === 'top' || pin === 'bottom' ? smooth.reverse() : smooth
}

/** The shader reads only its UVs. Its positions are a CPU copy of the shape, made when something needs one. */
export class FlagGeometry extends PlaneGeometry {
  override boundingBox = new Box3()
  override boundingSphere = new Sphere()

  constructor([x, y]: readonly number[] = [1, 1]) {
    super(1, 1, x, y)
  }

  hasSegments([x, y]: readonly number[]): boolean {
    return this.parameters.widthSegments === x && this.parameters.heightSegments === y
  }

  bake(pose: FlagPose): void {
    const { position, uv } = this.attributes
    for (let i = 0; i < position.count; i++) {
      const { x, y, z } = flagPoint(pose, uv.getX(i), uv.getY(i), point)
      position.setXYZ(i, x, y, z)
    }
    this.computeVertexNormals()
  }

  /** Also has the result sent to the GPU. */
  bakeForDrawing(pose: FlagPose): void {
    this.bake(pose)
    this.attributes.position.needsUpdate = true
  }

  enclose(pose: FlagPose): void {
    flagBounds(pose, this.boundingBox).getBoundingSphere(this.boundingSphere)
  }

  // The bounds hold every moment of the wave. The positions hold one, so they must not replace them.
  override computeBoundingBox(): void {}
  override computeBoundingSphere(): void {}
}
