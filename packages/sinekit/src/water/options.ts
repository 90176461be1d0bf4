import { pictureRules, type PictureOptions } from '../image/PictureSlot.js'
import { timeRules, type TimeOptions } from '../shared/Playhead.js'
import { boolean, finite, isPairOf, oneOf, positive, wholeNumber, type Rules } from '../shared/rules.js'
import { surfaceDefaults, surfaceRules, type SurfaceOptions } from '../shared/surface.js'
import { liquids, type Liquid } from './liquids.js'
import { warpDefaults, warpRules, type WarpOptions } from './warpOptions.js'

export const waterFilters = ['pixel', 'smooth'] as const
export const waterBackends = ['auto', 'cpu', 'gpu'] as const
export const waterAligns = ['uv', 'world'] as const
export const waterShadings = ['flat', 'lit'] as const

export const MAX_RESOLUTION = 4096

/** What the mesh and the texture have in common. */
export interface LiquidOptions extends PictureOptions, WarpOptions, TimeOptions {
  /**
   * The generated, seamless 64 × 64 picture used without a `map`.
   * @default 'water'
   */
  liquid?: Liquid
  /**
   * Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump.
   * @default 20 / 128
   */
  speed?: number
  /**
   * Source tiles per second that the picture slides, to its right and toward its top. `[0, -1]` falls.
   * @default [0, 0]
   */
  flow?: readonly [number, number]
  /**
   * `false` for glTF's UV convention. Left out, a `Texture` given as `map` decides.
   * @default true
   */
  flipY?: boolean
  /**
   * Texels along the source's longer side, up to 4096. Raising it keeps the chunky texels and makes the motion
   * finer. By default the picture's own, at most 2048, or 512 for an SVG.
   */
  resolution?: number
  /**
   * `'pixel'` is crisp up close, `'smooth'` is bilinear. Both are mipmapped in the distance.
   * @default 'pixel'
   */
  filter?: (typeof waterFilters)[number]
  /**
   * Where the warp runs. `'auto'` takes the CPU up to 512 × 512 output texels, and the GPU above that and for
   * video, compressed and render-target sources.
   * @default 'auto'
   */
  backend?: (typeof waterBackends)[number]
}

export interface QuakeWaterOptions extends LiquidOptions, SurfaceOptions {
  /**
   * The plane's width, in world units.
   * @default 4
   */
  width?: number
  /**
   * The plane's height, in world units.
   * @default 4
   */
  height?: number
  /**
   * World units that one source tile spans in x. Texels stay square.
   * @default 2
   */
  tileSize?: number
  /**
   * `'world'` lays tiles by world position, so adjoining floors and walls match and no UVs are needed.
   * @default 'uv'
   */
  align?: (typeof waterAligns)[number]
  /**
   * `'flat'` is the plain picture, `'lit'` is as `MeshStandardMaterial`.
   * @default 'flat'
   */
  shading?: (typeof waterShadings)[number]
}

export const liquidDefaults = {
  ...warpDefaults,
  liquid: 'water' as const,
  speed: 20 / 128,
  flow: [0, 0] as const,
  filter: 'pixel' as const,
  backend: 'auto' as const,
}

export const waterDefaults = {
  ...liquidDefaults,
  ...surfaceDefaults,
  width: 4,
  height: 4,
  tileSize: 2,
  align: 'uv' as const,
  shading: 'flat' as const,
}

export type ResolvedLiquidOptions = LiquidOptions & Required<Pick<LiquidOptions, keyof typeof liquidDefaults>>
export type ResolvedWaterOptions = QuakeWaterOptions &
  Required<Pick<QuakeWaterOptions, keyof typeof waterDefaults>>

export const liquidRules: Rules<LiquidOptions> = {
  ...pictureRules,
  ...warpRules,
  ...timeRules,
  liquid: oneOf(liquids),
  flow: [(value) => isPairOf(finite, value), '[x, y], each a finite number'],
  flipY: boolean,
  resolution: wholeNumber(1, MAX_RESOLUTION),
  filter: oneOf(waterFilters),
  backend: oneOf(waterBackends),
}

export const waterRules: Rules<QuakeWaterOptions> = {
  ...liquidRules,
  ...surfaceRules,
  width: positive,
  height: positive,
  tileSize: positive,
  align: oneOf(waterAligns),
  shading: oneOf(waterShadings),
}
