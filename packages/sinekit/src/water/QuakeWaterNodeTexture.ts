import { QuakeWaterTexture } from './QuakeWaterTexture.js'
import type { QuakeWaterTextureOptions } from './waterOptions.js'
import { warpPassTsl } from './warp/pass.tsl.js'

/** A live liquid for any slot of any material, under `WebGPURenderer`. */
export class QuakeWaterNodeTexture extends QuakeWaterTexture {
  constructor(options: QuakeWaterTextureOptions = {}) {
    super(options, warpPassTsl)
  }
}
