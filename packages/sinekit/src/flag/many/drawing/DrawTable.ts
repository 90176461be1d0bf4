import { DataTexture, FloatType, RedFormat, RGBAFormat } from 'three'

/** Most lists need no more texels than 2 to this power, and so never a second texture. */
const MIN_BITS = 8

export function createTableTexture(itemSize: 1 | 4, bits = MIN_BITS): DataTexture {
  const [width, height] = [2 ** Math.ceil(bits / 2), 2 ** Math.floor(bits / 2)]
  const data = new Float32Array(itemSize * width * height)
  const texture = new DataTexture(data, width, height, itemSize === 1 ? RedFormat : RGBAFormat, FloatType)
  return Object.assign(texture, { needsUpdate: true })
}

/** Numbers for the vertex shader, in rows of texels. An upload sends a whole texture, so it keeps one of each size. */
export class DrawTable {
  /** Set by `write`. */
  texture!: DataTexture
  private readonly bySize = new Map<number, DataTexture>()

  constructor(private readonly itemSize: 1 | 4) {}

  /** They are uploaded only if they differ from those that are there. */
  write(values: ArrayLike<number>): void {
    const { bySize, itemSize } = this
    const bits = Math.max(MIN_BITS, Math.ceil(Math.log2(values.length / itemSize)))
    if (!bySize.has(bits)) bySize.set(bits, createTableTexture(itemSize, bits))
    this.texture = bySize.get(bits)!
    const data = this.texture.image.data as Float32Array
    let same = 0
    while (same < values.length && data[same] === values[same]) same++
    if (same === values.length) return
    data.set(values)
    this.texture.needsUpdate = true
  }

  dispose(): void {
    for (const texture of this.bySize.values()) texture.dispose()
  }
}
