import type { SurfaceShader } from '../materials/RendererAdapter.js'
import { defineOptionProperties } from '../options/OptionStore.js'
import { flagOptionReaders } from './FlagState.js'
import { flagSchema, type FlagProperties, type FlagValues, type WavingFlagOptions } from './flagOptions.js'
import { FlagUniforms } from './look/FlagUniforms.js'
import { SingleFlagMesh } from './SingleFlagMesh.js'
import { wavingFlagGlsl } from './WavingFlag.glsl.js'

// The class's option properties, which `defineOptionProperties` makes.
export interface WavingFlagMesh extends FlagProperties {}

/** A flag that waves in the vertex shader: by default a `ShaderMaterial` on a `PlaneGeometry`. */
export class WavingFlagMesh extends SingleFlagMesh<WavingFlagOptions, FlagValues, FlagUniforms> {
  constructor(options: WavingFlagOptions = {}, shader: SurfaceShader = wavingFlagGlsl) {
    super(flagSchema, new FlagUniforms(), shader)
    this.set(options)
  }

  static {
    defineOptionProperties(this.prototype, flagSchema, flagOptionReaders)
  }
}
