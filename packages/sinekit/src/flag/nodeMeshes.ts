import { SurfaceNodeMaterial } from '../shared/nodes.tsl.js'
import { FlagMesh } from './FlagMesh.js'
import { singleFlagNodes } from './look.tsl.js'
import { FlagsMesh } from './many/FlagsMesh.js'
import { manyFlagsNodes } from './many/look.tsl.js'
import type { WavingFlagsOptions } from './many/options.js'
import type { WavingFlagOptions } from './options.js'

/** A flag for `WebGPURenderer`. */
export class WavingFlagNodeMesh extends FlagMesh {
  constructor(options: WavingFlagOptions = {}) {
    super(() => new SurfaceNodeMaterial(singleFlagNodes()), options)
  }
}

/** Many flags in one draw call, for `WebGPURenderer`. */
export class WavingFlagsNodeMesh extends FlagsMesh {
  constructor(options: WavingFlagsOptions = {}) {
    super(() => new SurfaceNodeMaterial(manyFlagsNodes()), options)
  }
}
