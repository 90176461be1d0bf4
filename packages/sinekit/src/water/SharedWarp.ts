import type { Backend, Sampling } from './Backend.js'
import { createCpuBackend } from './cpuBackend.js'
import { createGpuBackend } from './gpuBackend.js'
import { createKernel } from './kernels.js'
import type { LiquidFeed } from './LiquidFeed.js'
import { createTables, type Tables } from './tables.js'
import type { WarpSource } from './WarpSource.js'

/** One live texture, and the cycle position that it shows. */
export class SharedWarp {
  t?: number
  readonly source: WarpSource
  readonly engine: Backend
  private readonly tables: Tables
  private version?: number

  /** It starts from `feed` as that is now, and may outlive it. */
  constructor(
    readonly key: string,
    { source, resolved, onGpu, renderer, driver }: LiquidFeed,
    sampling: Sampling,
  ) {
    const { shifts } = (this.tables = createTables(source.size, resolved))
    this.source = source
    this.engine = onGpu
      ? createGpuBackend(source, shifts, resolved.mode, renderer!, driver)
      : createCpuBackend(createKernel(source.size, shifts, resolved.mode))
    Object.assign(this.engine.texture, sampling)
  }

  /** It does no work if the result would be the same. */
  show(t: number): void {
    const { version, texels } = this.source
    const redrawn = version !== this.version
    if (redrawn) this.engine.take(texels)
    this.engine.run((t !== this.t && this.tables.refill(t)) || redrawn)
    this.version = version
    this.t = t
  }
}
