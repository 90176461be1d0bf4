import { checkTexels, MAX_PICTURE_SIDE, type Texels } from '../image/texels.js'
import { createKernel, type Kernel } from './kernels.js'
import type { WarpOptions } from './warpOptions.js'
import { WarpTables } from './WarpTables.js'

/** Checks `texels`, and returns their size in words. */
function checkSource(texels: Texels, required?: string): string {
  try {
    if (!texels?.data) throw Error('it must be { data, width, height }')
    checkTexels(texels)
    const size = `${texels.width} × ${texels.height}`
    if (required && size !== required) throw Error(`its size is ${size}, but must be ${required}`)
    return size
  } catch (cause) {
    throw RangeError(`WaterWarp: bad source, ${(cause as Error).message}.`, { cause })
  }
}

/** Warps a picture on the CPU, by shifting its rows and columns by whole texels. */
export class WaterWarp {
  /** RGBA bytes, top row first. Every update writes to the same buffer. */
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  private readonly size: string
  private readonly tables: WarpTables
  private readonly kernel: Kernel
  private stale = true

  /** Copies `texels`, and never changes them. The output is blank until the first update. */
  constructor(texels: Texels, options?: WarpOptions) {
    this.size = checkSource(texels)
    const { width, height } = texels
    const { mode, rowShifts, columnShifts } = (this.tables = new WarpTables(width, height, options))
    if (Math.max(rowShifts.length, columnShifts.length) > MAX_PICTURE_SIDE) {
      throw RangeError(
        `WaterWarp: the source is ${this.size}, but in mode "${mode}" a side must be at most ${MAX_PICTURE_SIDE / 2}.`,
      )
    }
    this.kernel = createKernel([width, height], [rowShifts, columnShifts], mode)
    this.output = this.kernel.output
    this.kernel.take(texels)
  }

  /** Replaces the picture with a copy of one of the same size. The next update rewrites the output. */
  setSource(texels: Texels): void {
    checkSource(texels, this.size)
    this.kernel.take(texels)
    this.stale = true
  }

  /** Moves to cycle position `t`. True if it rewrote the output; an unchanged frame costs no warp. */
  update(t: number): boolean {
    const changed = this.tables.update(t) || this.stale
    this.stale = false
    if (changed) this.kernel.warp()
    return changed
  }
}
