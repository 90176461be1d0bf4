import { DataArrayTexture, SRGBColorSpace, type ColorSpace } from 'three'
import { type ArrayLayout, MIN_ARRAY_LAYERS } from './arrayLayout.js'
import type { Texels } from '../texels.js'
import { setSmoothSampling } from '../textures.js'

/** An array texture that is read and written a cell at a time. Within a cell, the top row comes first. */
export class CellTexture extends DataArrayTexture {
  readonly layout: ArrayLayout

  constructor(
    layout: ArrayLayout = { side: 1, columns: 1, layers: MIN_ARRAY_LAYERS },
    colorSpace: ColorSpace = SRGBColorSpace,
  ) {
    const { side, columns, layers } = layout
    super(new Uint8Array(side * side * columns * layers * 4), side * columns, side, layers)
    this.layout = layout
    this.colorSpace = colorSpace
    setSmoothSampling(this)
    // With no layer named, the first upload would send all of them, empty.
    this.addLayerUpdate(0)
    this.needsUpdate = true
  }

  get capacity(): number {
    return this.layout.columns * this.layout.layers
  }

  read(cell: number): Texels {
    const { side } = this.layout
    const data = new Uint8Array(side * side * 4)
    for (let y = 0; y < side; y++) data.set(this.row(cell, y), y * side * 4)
    return { data, width: side, height: side }
  }

  /** The GPU gets it after the next `needsUpdate`. */
  write(cell: number, { data }: Texels, upsideDown = false): void {
    const { side, columns } = this.layout
    for (let y = 0; y < side; y++) {
      this.row(cell, upsideDown ? side - 1 - y : y).set(data.subarray(y * side * 4, (y + 1) * side * 4))
    }
    this.addLayerUpdate(Math.floor(cell / columns))
  }

  /** For when the GPU's copy is gone: an upload would otherwise send only the layers written since. */
  resend(): void {
    for (let layer = 0; layer < this.layout.layers; layer++) this.addLayerUpdate(layer)
  }

  private row(cell: number, y: number): Uint8Array {
    const { side, columns } = this.layout
    const layer = Math.floor(cell / columns)
    const start = ((layer * side + y) * columns + (cell % columns)) * side * 4
    return (this.image.data as Uint8Array).subarray(start, start + side * 4)
  }
}
