import { Vector3, type Camera, type Matrix4 } from 'three'

const center = new Vector3()

/** The depth that counts for a point in a camera's space. What lies beside or behind it may cast a shadow into view. */
export const depthOf = (point: Vector3): number => Math.max(Math.abs(point.z), point.length() / 2)

/** The cameras that a flag is seen through, which decide its detail. */
export class View {
  /** An `ArrayCamera` has several. With none, all is seen as huge. */
  cameras: readonly Camera[] = []
  /** Of the viewport, in pixels. */
  height = 0

  /** At most how many pixels one unit of an object spans, within `radius` of its origin. */
  getPixelsPerUnit(matrixWorld: Matrix4, radius: number): number {
    const scale = matrixWorld.getMaxScaleOnAxis()
    let most = this.cameras.length > 0 ? 0 : Infinity
    for (const camera of this.cameras) {
      center.setFromMatrixPosition(matrixWorld).applyMatrix4(camera.matrixWorldInverse)
      most = Math.max(most, scale * this.getPixelsPerWorldUnit(camera, depthOf(center) - radius * scale))
    }
    return most
  }

  getPixelsPerWorldUnit({ projectionMatrix: { elements } }: Camera, depth: number): number {
    const atUnitDepth = Math.abs((elements[5] * this.height) / 2)
    const isOrthographic = elements[15] === 1
    return isOrthographic ? atUnitDepth : atUnitDepth / Math.max(depth, Number.EPSILON)
  }
}
