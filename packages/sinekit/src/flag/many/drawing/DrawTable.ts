import { DataTexture, FloatType, MathUtils, RGBAFormat } from 'three'

const MIN_SIDE = 8

export const createDrawTexture = (side = MIN_SIDE): DataTexture =>
  Object.assign(new DataTexture(new Float32Array(4 * side * side), side, side, RGBAFormat, FloatType), {
    needsUpdate: true,
  })

/** What each instance of one draw is, as a texel: its entry, its patch, and the columns and rows of patches in its flag. */
export class DrawTable {
  texture = createDrawTexture()
  count = 0
  private data = this.texture.image.data as Float32Array
  private hasChanged = false

  /** Starts it anew, for `count` instances. `set` must follow for each. */
  resize(count: number): void {
    this.count = count
    const side = Math.max(MIN_SIDE, MathUtils.ceilPowerOfTwo(Math.sqrt(count) || 1))
    const { texture } = this
    if (side <= texture.image.width && 4 * side > texture.image.width) return
    // A pass that is being recorded may already have drawn with the old one.
    queueMicrotask(() => texture.dispose())
    this.texture = createDrawTexture(side)
    this.data = this.texture.image.data as Float32Array
  }

  set(instance: number, entry: number, patch: number, columns: number, rows: number): void {
    const { data } = this
    const at = 4 * instance
    if (data[at] === entry && data[at + 1] === patch && data[at + 2] === columns && data[at + 3] === rows)
      return
    data[at] = entry
    data[at + 1] = patch
    data[at + 2] = columns
    data[at + 3] = rows
    this.hasChanged = true
  }

  /** Uploads it only if it differs from the last one. */
  finish(): void {
    this.texture.needsUpdate = this.hasChanged
    this.hasChanged = false
  }
}
