import type { Texels } from '../../pictures/texels.js'
import { plainWarp } from './plainWarp.js'
import type { WarpTables } from './WarpTables.js'
import { WrappingKernel } from './WrappingKernel.js'

/** The warp on the CPU. */
export interface Kernel {
  readonly output: Texels & { readonly data: Uint8Array<ArrayBuffer> }
  /** Takes a copy of the source. */
  readonly setSource: (source: Texels) => void
  /** Writes the whole output from the tables as they stand. */
  readonly warp: () => void
}

export const createKernel = (tables: WarpTables): Kernel =>
  tables.edges === 'clamp' ? createClampingKernel(tables) : new WrappingKernel(tables)

function createClampingKernel(tables: WarpTables): Kernel {
  const { width, height } = tables
  const source = new Int32Array(width * height)
  const sourceBytes = new Uint8Array(source.buffer)
  const out = new Int32Array(width * height)
  return {
    output: { data: new Uint8Array(out.buffer), width, height },
    setSource: ({ data }) => sourceBytes.set(data),
    warp: () => plainWarp(tables, source, out),
  }
}
