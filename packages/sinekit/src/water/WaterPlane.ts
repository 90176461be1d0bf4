import { PlaneGeometry } from 'three'

/**
 * The water's default geometry. The shader sizes it, so a tween uploads nothing. Its vertices follow at once on
 * the CPU, for rays and bounds, and on the GPU when the size has come to rest, for other materials.
 */
export class WaterPlane extends PlaneGeometry {
  private resizedThisFrame = false
  private needsUpload = false
  private hasHadFrame = false

  setSize(width: number, height: number): void {
    if (width === this.parameters.width && height === this.parameters.height) return
    Object.assign(this.parameters, { width, height })
    const { position, uv } = this.attributes
    const isEmpty = !(width > 0 && height > 0)
    for (let i = 0; i < position.count; i++) {
      if (isEmpty) position.setXY(i, 0, 0)
      else position.setXY(i, (uv.getX(i) - 0.5) * width, (uv.getY(i) - 0.5) * height)
    }
    this.boundingBox = this.boundingSphere = null
    if (this.hasHadFrame) this.resizedThisFrame = this.needsUpload = true
    else position.needsUpdate = true
  }

  /** Call once a frame. Returns true while it needs another. */
  uploadAtRest(): boolean {
    if (this.needsUpload && !this.resizedThisFrame) {
      this.attributes.position.needsUpdate = true
      this.needsUpload = false
    }
    this.resizedThisFrame = false
    this.hasHadFrame = true
    return this.needsUpload
  }
}
