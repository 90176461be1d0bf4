import type { Vector2Like } from 'three'
import { errorOptionTypes, type ErrorOptions, type OptionSchema } from '../options/OptionStore.js'
import {
  anyNumber,
  fraction,
  nonNegative,
  type NumberOrPair,
  type NumberOrVector2,
  oneOf,
  type OptionTypes,
  type Pair,
  pairOf,
  truthy,
  wholeNumber,
} from '../options/optionTypes.js'
import { picture, type PictureOptions, type PictureValue } from '../options/pictureOptions.js'
import {
  surfaceDefaults,
  surfaceOptionTypes,
  type SurfaceOptions,
  type SurfaceProperties,
  type SurfaceValues,
} from '../materials/surfaceOptions.js'
import { timeOptionTypes, type Time, type TimeOptions, type TimeProperties } from '../time/timeOptions.js'
import { liquids, type Liquid } from './liquids/createLiquid.js'
import {
  warpDefaults,
  warpOptionTypes,
  type WarpOptions,
  type WarpValues,
  type WaterEdges,
  type WaterMode,
} from './warp/warpOptions.js'

export const waterFilters = ['pixel', 'smooth'] as const
export const waterBackends = ['auto', 'cpu', 'gpu'] as const
export const waterAligns = ['uv', 'world'] as const
export const waterShadings = ['flat', 'lit'] as const

export type WaterFilter = (typeof waterFilters)[number]
export type WaterBackend = (typeof waterBackends)[number]
export type WaterAlign = (typeof waterAligns)[number]
export type WaterShading = (typeof waterShadings)[number]

export const MAX_RESOLUTION = 4096

/** What the mesh and the texture have in common. */
export interface LiquidOptions extends PictureOptions, WarpOptions, TimeOptions, ErrorOptions {
  /**
   * The generated, seamless 64 × 64 picture used without a `map`. If named, it replaces a given material's map.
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
  flow?: Pair | Vector2Like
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
  filter?: WaterFilter
  /**
   * Where the warp runs. `'auto'` takes the CPU up to 512 × 512 output texels, and the GPU above that and for
   * video, compressed and render-target sources.
   * @default 'auto'
   */
  backend?: WaterBackend
}

/** How a liquid's tiles lie on a mesh. */
export interface TilingOptions {
  /**
   * World units that one source tile spans in x. Texels stay square.
   * @default 2
   */
  tileSize?: number
  /**
   * `'world'` lays tiles by world position, so adjoining floors and walls match and no UVs are needed.
   * @default 'uv'
   */
  align?: WaterAlign
  /**
   * How strongly the warp's sines tilt the normals of a lit surface. At 1 it is shaded as if it rose and fell as far
   * as its texels shift.
   * @default 0
   */
  relief?: number
  /**
   * It gives off its own warped picture, times this. Above 1 it reaches a bloom's threshold.
   * @default 0
   */
  glow?: number
}

export interface LevelLiquidOptions extends LiquidOptions, TilingOptions {
  /** From 0 to 1, for this liquid alone. By default, the material's. */
  opacity?: number
}

export interface QuakeWaterOptions extends LiquidOptions, TilingOptions, SurfaceOptions {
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
   * `'flat'` is the plain picture, `'lit'` is as `MeshStandardMaterial`.
   * @default 'flat'
   */
  shading?: WaterShading
}

/** A liquid's options as properties. One that was left out reads as the value in use, so a tween can start there. */
export interface LiquidProperties extends TimeProperties, PictureOptions, ErrorOptions {
  mode: WaterMode
  edges: WaterEdges
  liquid: Liquid
  filter: WaterFilter
  backend: WaterBackend
  flipY: boolean
  get amplitude(): NumberOrPair
  set amplitude(value: NumberOrVector2 | null | undefined)
  get waves(): NumberOrPair
  set waves(value: NumberOrVector2 | null | undefined)
  get flow(): Pair
  set flow(value: Pair | Vector2Like | null | undefined)
  get resolution(): number
  set resolution(value: number | null | undefined)
}

export interface WaterProperties extends LiquidProperties, SurfaceProperties {
  width: number
  height: number
  tileSize: number
  align: WaterAlign
  relief: number
  glow: number
  shading: WaterShading
}

/** A liquid's options as its store holds them. */
export interface LiquidValues extends WarpValues, ErrorOptions {
  map: PictureValue
  liquid: Liquid
  flow: Pair | undefined
  flipY: boolean | undefined
  resolution: number | undefined
  filter: WaterFilter
  backend: WaterBackend
  speed: number
  phase: number
  time: Time | undefined
  paused: boolean
}

export interface TiledLiquidValues extends LiquidValues {
  tileSize: number
  align: WaterAlign
  relief: number
  glow: number
}

export interface WaterValues extends TiledLiquidValues, SurfaceValues {
  width: number
  height: number
  shading: WaterShading
}

export const liquidOptionTypes: OptionTypes<LiquidValues> = {
  ...errorOptionTypes,
  ...warpOptionTypes,
  ...timeOptionTypes,
  map: picture,
  liquid: oneOf(liquids),
  flow: pairOf(anyNumber),
  flipY: truthy,
  resolution: wholeNumber(1, MAX_RESOLUTION),
  filter: oneOf(waterFilters),
  backend: oneOf(waterBackends),
}

export const liquidDefaults: Readonly<LiquidValues> = {
  ...warpDefaults,
  onError: undefined,
  map: undefined,
  liquid: 'water',
  flow: undefined,
  flipY: undefined,
  resolution: undefined,
  filter: 'pixel',
  backend: 'auto',
  speed: 20 / 128,
  phase: 0,
  time: undefined,
  paused: false,
}

const tiledLiquidSchema: OptionSchema<TiledLiquidValues> = {
  owner: 'useLiquids',
  types: {
    ...liquidOptionTypes,
    tileSize: anyNumber,
    align: oneOf(waterAligns),
    relief: anyNumber,
    glow: nonNegative,
  },
  defaults: { ...liquidDefaults, tileSize: 2, align: 'uv', relief: 0, glow: 0 },
}

export interface LevelLiquidValues extends TiledLiquidValues {
  opacity: number | undefined
}

export const levelLiquidSchema: OptionSchema<LevelLiquidValues> = {
  ...tiledLiquidSchema,
  types: { ...tiledLiquidSchema.types, opacity: fraction },
  defaults: { ...tiledLiquidSchema.defaults, opacity: undefined },
}

export const waterSchema: OptionSchema<WaterValues> = {
  owner: 'QuakeWater',
  types: {
    ...tiledLiquidSchema.types,
    ...surfaceOptionTypes,
    width: anyNumber,
    height: anyNumber,
    shading: oneOf(waterShadings),
  },
  defaults: {
    ...tiledLiquidSchema.defaults,
    ...surfaceDefaults,
    width: 4,
    height: 4,
    shading: 'flat',
  },
}
