import { checkTexels, MAX_PICTURE_SIDE, type Texels } from '../../pictures/texels.js'
import { WarpKernel } from './WarpKernel.js'
import type { WarpOptions } from './warpOptions.js'
import { WarpTables } from './WarpTables.js'

/** Checks `texels`, and returns their size in words. */
function checkSource(texels: Texels, required?: string): string {
  try {
    if (!texels?.data) throw new Error('it must be { data, width, height }')
    checkTexels(texels)
    const size = `${texels.width} × ${texels.height}`
    if (required && size !== required) throw new Error(`its size is ${size}, but must be ${required}`)
    return size
  } catch (cause) {
    throw new RangeError(`WaterWarp: bad source, ${(cause as Error).message}.`, { cause })
  }
}

/** Warps a picture on the CPU, by shifting its rows and columns by whole texels. */
export class WaterWarp {
  /** RGBA bytes, top row first. Every update writes to the same buffer. */
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  private readonly size: string
  private readonly tables: WarpTables
  private readonly kernel: WarpKernel
  private needsWarp = true

  /** Copies `texels`, and never changes them. The output is blank until the first update. */
  constructor(texels: Texels, options?: WarpOptions) {
    this.size = checkSource(texels)
    const { width, height } = texels
    this.tables = new WarpTables(width, height, options)
    const { mode, outputWidth, outputHeight } = this.tables
    if (Math.max(outputWidth, outputHeight) > MAX_PICTURE_SIDE) {
      throw new RangeError(
        `WaterWarp: the source is ${this.size}, but in mode "${mode}" a side must be at most ${MAX_PICTURE_SIDE / 2}.`,
      )
    }
    this.kernel = new WarpKernel(this.tables)
    this.output = this.kernel.output
    this.kernel.setSource(texels)
  }

  /** Replaces the picture with a copy of one of the same size. The next update rewrites the output. */
  setSource(texels: Texels): void {
    checkSource(texels, this.size)
    this.kernel.setSource(texels)
    this.needsWarp = true
  }

  /** Moves to cycle position `t`. True if it rewrote the output; an unchanged frame costs no warp. */
  update(t: number): boolean {
    const changed = this.tables.update(t) || this.needsWarp
    this.needsWarp = false
    if (changed) this.kernel.warp()
    return changed
  }
}
