import { PatchedMaterial } from '../shared/PatchedMaterial.js'
import { FlagMesh } from './FlagMesh.js'
import { singleFlagPatch } from './look.glsl.js'
import type { WavingFlagOptions } from './options.js'

/** A flag for `WebGLRenderer`: a `ShaderMaterial` on a `PlaneGeometry`. */
export class WavingFlagMesh extends FlagMesh {
  constructor(options: WavingFlagOptions = {}) {
    super((state) => new PatchedMaterial(singleFlagPatch, state), options)
  }
}
