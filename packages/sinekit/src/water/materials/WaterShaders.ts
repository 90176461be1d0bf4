import type { Material } from 'three'
import type { SurfaceShader } from '../../materials/RendererAdapter.js'
import type { WarpPass } from '../warp/GpuWarp.js'

/** All of the water's shaders, for one renderer. */
export interface WaterShaders {
  warpPass: WarpPass
  /** For the default material, which samples the liquid itself. */
  surface: SurfaceShader
  /** For a given material, whose maps hold the liquid. */
  givenMaterial: SurfaceShader
  /** Makes the maps of `view` follow `align="world"`, where `givenMaterial` cannot do that itself. */
  addWorldAlignment?(view: Material, base: Material, alignsToWorld: () => boolean): void
  /** Adds `relief` and `glow` to the default material, or to a view of `base`, where the shaders cannot do that themselves. */
  addLighting?(material: Material, base?: Material): void
}
