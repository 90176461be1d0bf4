import type { WavingFlagOptions } from './flagOptions.js'
import { wavingFlagTsl } from './WavingFlag.tsl.js'
import { WavingFlagMesh } from './WavingFlagMesh.js'

/** A flag for `WebGPURenderer`. */
export class WavingFlagNodeMesh extends WavingFlagMesh {
  constructor(options: WavingFlagOptions = {}) {
    super(options, wavingFlagTsl)
  }
}
