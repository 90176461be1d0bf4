import { tslSurface } from '../../webgpu/webgpuAdapter.js'
import type { WavingFlagsOptions } from './flagsOptions.js'
import { mastsTsl, wavingFlagsTsl } from './WavingFlags.tsl.js'
import { WavingFlagsMesh } from './WavingFlagsMesh.js'

/** Many flags in one draw call, for `WebGPURenderer`. */
export class WavingFlagsNodeMesh extends WavingFlagsMesh {
  constructor(options: WavingFlagsOptions = {}) {
    super(options, { cloth: tslSurface(wavingFlagsTsl), masts: tslSurface(mastsTsl) })
  }
}
