import { Matrix3, type Texture } from 'three'
import { SurfaceUniforms } from '../../materials/SurfaceUniforms.js'

/** The uniforms of a water surface. */
export class WaterUniforms extends SurfaceUniforms {
  /** 0 with a given material, which has the liquid in its own maps. */
  showsLiquidMap = 1
  liquidMap: Texture | null = null
  /** From UV, or from world position on a floor or wall, to the map. */
  liquidTransform = new Matrix3()
  /** 1 for `align="world"`. */
  alignsToWorld = 0
  glow = 0
}
