import type { Material } from 'three'
import type { LiquidShaders } from '../sharing/WarpedPicture.js'

/** An adapter, with all of the water's shaders in its language. */
export interface WaterShaders extends LiquidShaders {
  /** For the default material, which samples the liquid itself. */
  surface: unknown
  /** For a given material, whose maps hold the liquid. */
  givenMaterial: unknown
  /** Makes the maps of `view` follow `align="world"`, where `givenMaterial` cannot do that itself. */
  addWorldAlignment?(view: Material, base: Material, alignsToWorld: () => boolean): void
  /** Adds `relief` to the default material, or to a view of `base`, where the shaders cannot do that themselves. */
  addRelief?(material: Material, base?: Material): void
}
