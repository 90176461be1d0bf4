import type { Effect } from '../time/Effect.js'
import { defineOptionProperties } from '../options/OptionStore.js'
import { webglAdapter } from '../webgl/webglAdapter.js'
import { flagOptionReaders } from './FlagState.js'
import { flagSchema, type FlagProperties, type FlagValues, type WavingFlagOptions } from './flagOptions.js'
import { FlagUniforms } from './look/FlagUniforms.js'
import { SingleFlagMesh, type FlagShaders } from './SingleFlagMesh.js'
import { wavingFlagGlsl } from './WavingFlag.glsl.js'

const glslShaders: FlagShaders = { adapter: webglAdapter, cloth: wavingFlagGlsl }

// The class's option properties, which `defineOptionProperties` makes.
export interface WavingFlagMesh extends FlagProperties {}

/** A flag that waves in the vertex shader: by default a `ShaderMaterial` on a `PlaneGeometry`. */
export class WavingFlagMesh
  extends SingleFlagMesh<FlagValues, FlagUniforms>
  implements Effect<WavingFlagOptions>
{
  constructor(options: WavingFlagOptions = {}, shaders: FlagShaders = glslShaders) {
    super(flagSchema, new FlagUniforms(), shaders)
    this.set(options)
  }

  set(options: WavingFlagOptions): void {
    this.options.replace(options)
  }

  static {
    defineOptionProperties(this.prototype, flagSchema, flagOptionReaders)
  }
}
