import { webgpuAdapter } from '../webgpu/webgpuAdapter.js'
import { quakeWaterTsl } from './QuakeWater.tsl.js'
import { QuakeWaterMesh } from './QuakeWaterMesh.js'
import { warpPassTsl } from './warp/pass.tsl.js'
import type { QuakeWaterOptions } from './waterOptions.js'

/** A liquid surface for `WebGPURenderer`. */
export class QuakeWaterNodeMesh extends QuakeWaterMesh {
  constructor(options: QuakeWaterOptions = {}) {
    super(options, { adapter: webgpuAdapter, surface: quakeWaterTsl, warpPass: warpPassTsl })
  }
}
