import { PlaneGeometry } from 'three'

/** The water's default geometry. It is resized in place, so a tween makes no new buffers. */
export class WaterPlane extends PlaneGeometry {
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
    position.needsUpdate = true
  }
}
