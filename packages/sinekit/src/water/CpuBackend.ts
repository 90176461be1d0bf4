import type { DataTexture } from 'three'
import type { Texels } from '../image/texels.js'
import { dataTextureOf } from '../image/textures.js'
import type { Backend } from './Backend.js'
import type { WarpOptions } from './warpOptions.js'
import { WaterWarp } from './WaterWarp.js'

/** A `DataTexture` over a `WaterWarp`'s output. */
export class CpuBackend implements Backend {
  readonly texture: DataTexture
  private readonly warp: WaterWarp

  constructor(texels: Texels, options: WarpOptions) {
    this.warp = new WaterWarp(texels, options)
    this.texture = dataTextureOf(this.warp.output)
  }

  setSource(texels: Texels): void {
    this.warp.setSource(texels)
  }

  run(t: number): void {
    this.texture.needsUpdate = this.warp.update(t)
  }

  dispose(): void {
    this.texture.dispose()
  }
}
