import { tslWaterShaders } from './QuakeWater.tsl.js'
import { QuakeWaterMesh } from './QuakeWaterMesh.js'
import type { QuakeWaterOptions } from './waterOptions.js'

/** A liquid surface for `WebGPURenderer`. */
export class QuakeWaterNodeMesh extends QuakeWaterMesh {
  constructor(options: QuakeWaterOptions = {}) {
    super(options, tslWaterShaders)
  }
}
