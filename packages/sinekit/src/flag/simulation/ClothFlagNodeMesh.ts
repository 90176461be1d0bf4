import { createParticlePoint } from '../shapes/particles/particles.tsl.js'
import { createFlagTsl } from '../WavingFlag.tsl.js'
import { ClothFlagMesh } from './ClothFlagMesh.js'
import type { ClothFlagOptions } from './clothOptions.js'

const clothFlagTsl = /* @__PURE__ */ createFlagTsl('ClothFlag', createParticlePoint)

/** A flag of simulated cloth for `WebGPURenderer`. */
export class ClothFlagNodeMesh extends ClothFlagMesh {
  constructor(options: ClothFlagOptions = {}) {
    super(options, clothFlagTsl)
  }
}
