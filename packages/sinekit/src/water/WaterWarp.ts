import { checkTexels, type Texels } from '../image/texels.js'
import { createKernel } from './kernels.js'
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
  declare readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  readonly #size: string
  readonly #tables: WarpTables
  readonly #tiles: Uint8Array
  readonly #warp: () => void
  #stale = true

  /** Copies `texels`, and never changes them. The output is blank until the first update. */
  constructor(texels: Texels, options?: WarpOptions) {
    this.#size = checkSource(texels)
    const { width, height } = texels
    this.#tables = new WarpTables(width, height, options)
    const { mode, outputWidth, outputHeight } = this.#tables
    this.output = {
      data: new Uint8Array(4 * outputWidth * outputHeight),
      width: outputWidth,
      height: outputHeight,
    }
    // Columns are read from two tiles. Mode yx overwrites those, so it keeps the source in a third.
    this.#tiles = new Uint8Array(4 * outputWidth * height * (mode === 'yx' ? 3 : 2))
    this.#warp = createKernel(this.#tables, width, height, this.#tiles, this.output.data)
    this.setSource(texels)
  }

  /** Replaces the picture with a copy of one of the same size. The next update rewrites the output. */
  setSource(texels: Texels): void {
    checkSource(texels, this.#size)
    const { data, width, height } = texels
    for (let at = 0; at < this.#tiles.length; at += 4 * width) {
      const y = Math.floor(at / (4 * this.output.width)) % height
      this.#tiles.set(data.subarray(4 * width * y, 4 * width * (y + 1)), at)
    }
    this.#stale = true
  }

  /** Moves to cycle position `t`. True if it rewrote the output; an unchanged frame costs no warp. */
  update(t: number): boolean {
    const changed = this.#tables.update(t) || this.#stale
    this.#stale = false
    if (changed) this.#warp()
    return changed
  }
}
