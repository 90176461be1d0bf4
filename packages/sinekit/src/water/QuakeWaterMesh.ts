import type { QuakeWaterOptions } from './options.js'
import { WaterMesh } from './WaterMesh.js'
import { webglDriver } from './webglDriver.js'

/** A liquid surface for `WebGLRenderer`. Assign `geometry` to replace its plane. */
export class QuakeWaterMesh extends WaterMesh {
  constructor(options: QuakeWaterOptions = {}) {
    super(webglDriver, options)
  }
}
