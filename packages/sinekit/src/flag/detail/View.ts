import { Vector3, type Camera, type Matrix4 } from 'three'

const center = new Vector3()

/** The camera that a flag is seen through, which decides its detail. In a shadow pass, that is still the scene's. */
export class View {
  /** Absent for a shadow under `WebGPURenderer` before any frame has named the camera. All is then seen as huge. */
  camera: Camera | undefined = undefined
  /** Of the viewport, in pixels. */
  height = 0

  /** At most how many pixels one unit of an object spans, within `radius` of its origin. */
  getPixelsPerUnit(matrixWorld: Matrix4, radius: number): number {
    const { camera } = this
    if (!camera) return Infinity
    const scale = matrixWorld.getMaxScaleOnAxis()
    center.setFromMatrixPosition(matrixWorld).applyMatrix4(camera.matrixWorldInverse)
    return scale * this.getPixelsPerWorldUnit(center, radius * scale)
  }

  /** The same for a sphere in the camera's space. It goes by depth, as the projection does. */
  getPixelsPerWorldUnit(center: Vector3, radius: number): number {
    if (!this.camera) return Infinity
    const { elements } = this.camera.projectionMatrix
    const atUnitDepth = Math.abs((elements[5] * this.height) / 2)
    if (elements[15] === 1) return atUnitDepth
    // What lies beside or behind the camera may still cast a shadow into the view.
    const depth = Math.max(-center.z, center.length() / 2)
    return atUnitDepth / Math.max(depth - radius, Number.EPSILON)
  }
}
