import type { Texture } from 'three'
import type { AnyRenderer } from '../shared/frame.js'
import { samplingKeys, type Backend, type Sampling } from './Backend.js'
import { CpuBackend } from './CpuBackend.js'
import type { WaterDriver } from './driver.js'
import { GpuBackend } from './GpuBackend.js'
import type { ResolvedLiquidOptions } from './options.js'
import type { WarpSource } from './WarpSource.js'
import { WarpTables } from './WarpTables.js'

/** One live texture, and the cycle position that it shows. */
export class SharedWarp {
  t = NaN
  readonly texture: Texture
  private readonly backend: Backend
  private version?: number

  constructor(
    readonly key: string,
    readonly source: WarpSource,
    gpu: boolean,
    options: ResolvedLiquidOptions,
    sampling: Sampling,
    renderer: AnyRenderer,
    driver: WaterDriver,
  ) {
    const { picture, size, texels } = source
    this.backend = gpu
      ? new GpuBackend(renderer, driver, picture, new WarpTables(...size, options), size)
      : new CpuBackend(texels!, options)
    this.texture = this.backend.texture
    for (const name of samplingKeys) Object.assign(this.texture, { [name]: sampling[name] })
  }

  show(t: number): void {
    const { version, texels } = this.source
    if (version !== this.version) this.backend.setSource(texels)
    this.version = version
    this.backend.run((this.t = t))
  }

  dispose(): void {
    this.backend.dispose()
  }
}
