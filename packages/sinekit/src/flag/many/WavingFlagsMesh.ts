import { PatchedMaterial } from '../../shared/PatchedMaterial.js'
import { FlagsMesh } from './FlagsMesh.js'
import { manyFlagsPatch } from './look.glsl.js'
import type { WavingFlagsOptions } from './options.js'

/** Many flags in one draw call, for `WebGLRenderer`. */
export class WavingFlagsMesh extends FlagsMesh {
  constructor(options: WavingFlagsOptions = {}) {
    super((state) => new PatchedMaterial(manyFlagsPatch(), state), options)
  }
}
