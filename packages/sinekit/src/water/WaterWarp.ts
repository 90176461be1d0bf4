import { checkTexels } from '../image/texels.js'
import type { Texels } from '../image/texels.js'
import { gather } from './kernels.js'
import type { WarpOptions } from './warpOptions.js'
import { WarpTables } from './WarpTables.js'

/** Warps a picture on the CPU, by shifting its rows and columns by whole texels. */
export class WaterWarp {
  /** RGBA bytes, top row first. Every update writes to the same buffer. */
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  readonly #tables: WarpTables
  readonly #width: number
  readonly #height: number
  readonly #out: Int32Array
  readonly #source: Int32Array
  readonly #offsets: Int32Array
  #stale = true

  constructor(texels: Texels, options?: WarpOptions) {
    checkTexels(texels)
    this.#width = texels.width
    this.#height = texels.height
    this.#tables = new WarpTables(texels.width, texels.height, options)
    const { outputWidth: width, outputHeight: height } = this.#tables
    this.output = { data: new Uint8Array(width * height * 4), width, height }
    this.#out = new Int32Array(this.output.data.buffer)
    this.#source = new Int32Array(texels.width * texels.height)
    this.#offsets = new Int32Array(width)
    this.setSource(texels)
  }

  setSource(texels: Texels): void {
    checkTexels(texels)
    new Uint8Array(this.#source.buffer).set(texels.data)
    this.#stale = true
  }

  update(t: number): boolean {
    if (!this.#tables.update(t) && !this.#stale) return false
    this.#stale = false
    const { mode, rowShifts, columnShifts } = this.#tables
    const { width, height } = this.output
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const Y = (y + columnShifts[mode === 'xy' ? (x + rowShifts[y]) % width : x]) % this.#height
        this.#offsets[x] = Y * this.#width + ((x + rowShifts[mode === 'yx' ? Y : y]) % this.#width)
      }
      gather(this.#out, y * width, width, this.#source, 0, this.#offsets, 0)
    }
    return true
  }
}
