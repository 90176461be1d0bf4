import { Box3, Matrix4, Vector3, type Frustum } from 'three'
import { CLUSTER_SIZE, NoCell, type FlagInstances } from '../entries/FlagInstances.js'

const placement = new Matrix4()
const point = new Vector3()

/** A run of `CLUSTER_SIZE` slots, whose flags are culled together. */
export class Cluster {
  /** The diagonal of the box around its flags' origins. */
  size = 0
  /** The size beyond which its flags no longer count as close together. */
  maxSize = Infinity
  needsUpdate = true
  isEmpty = true
  private readonly origins = new Box3()
  private maxScale = 0

  /** @param id Stays the same when it moves to other slots. */
  constructor(readonly id: number) {}

  measure({ matrix, picture }: FlagInstances, firstSlot: number): void {
    this.origins.makeEmpty()
    this.maxScale = 0
    for (let slot = firstSlot; slot < firstSlot + CLUSTER_SIZE; slot++) {
      if (picture.getY(slot) === NoCell.Skipped) continue
      placement.fromArray(matrix.array, slot * 16)
      this.origins.expandByPoint(point.setFromMatrixPosition(placement))
      this.maxScale = Math.max(this.maxScale, placement.getMaxScaleOnAxis())
    }
    this.isEmpty = this.origins.isEmpty()
    this.size = this.origins.getSize(point).length()
    this.needsUpdate = false
  }

  /**
   * Whether any of its flags may be in `frustum`.
   *
   * @param reach How far a flag reaches from its placement, before that scales it.
   * @param margin How much further counts as inside, as a share of its size.
   */
  intersects({ planes }: Frustum, reach: number, margin: number): boolean {
    if (this.isEmpty) return false
    const { min, max } = this.origins
    const padding = reach * this.maxScale + margin * this.size
    for (let i = 0; i < planes.length; i++) {
      const { normal, constant } = planes[i]
      const x = normal.x * (normal.x > 0 ? max.x : min.x)
      const y = normal.y * (normal.y > 0 ? max.y : min.y)
      const z = normal.z * (normal.z > 0 ? max.z : min.z)
      if (x + y + z + constant < -padding) return false
    }
    return true
  }
}
