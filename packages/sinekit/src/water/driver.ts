import type { Material, Matrix3, Texture, Vector2 } from 'three'
import type { AnyRenderer } from '../shared/frame.js'
import type { SurfaceMaterial } from '../shared/surface.js'

/** The uniforms of a water surface. */
export interface WaterState {
  map: Texture | null
  /** From UV, or from world position on a floor or wall, to the map. */
  transform: Matrix3
  /** 1 for `align="world"`. */
  alignsToWorld: number
}

/** The uniforms of the GPU back end's pass. */
export interface PassState {
  source: Texture | null
  rowTable: Texture
  columnTable: Texture
  /** W and H. */
  size: Vector2
  /** The source's own size where that is smaller, so that its texels stay chunky. */
  grid: Vector2
  lod: number
  /** 1 for mode xy and 2 for yx, where one shift picks the other. */
  order: number
  /** 1 where the first row lies at v = 1: x for the source, y for the output. */
  flip: Vector2
  /** 1 if the source holds sRGB that the sampler does not decode. */
  encoded: number
  /** 1 if the output stores sRGB bytes without the hardware's help. */
  encode: number
}

/** The parts of the water that differ between renderers. */
export interface WaterDriver {
  createMaterial(state: WaterState): SurfaceMaterial
  createPassMaterial(state: PassState): Material
  /** The longest side of a texture that the renderer takes. */
  maxSide(renderer: AnyRenderer): number
  /** Readies the renderer for a pass in the middle of a render. Returns what undoes that. */
  setAside(renderer: AnyRenderer): () => void
  /** Whether a lost context took the content of this render-target texture. */
  hasLost(renderer: AnyRenderer, texture: Texture): boolean
}
