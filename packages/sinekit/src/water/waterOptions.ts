import { LinearSRGBColorSpace, NoColorSpace, SRGBColorSpace, type ColorSpace, type Vector2Like } from 'three'
import { surfaceOptions, type SurfaceProperties } from '../materials/surfaceOptions.js'
import {
  createSchema,
  errorOptions,
  pictureOptions,
  withDefault,
  type OptionsOf,
  type OrDefault,
  type ValuesOf,
} from '../options/optionTable.js'
import {
  anyNumber,
  fraction,
  nonNegative,
  type NumberOrPair,
  type NumberOrVector2,
  oneOf,
  oneOrPairOf,
  type Pair,
  pairOf,
  picture,
  truthy,
  wholeNumber,
} from '../options/optionTypes.js'
import { timeOptions, type TimeProperty } from '../time/timeOptions.js'
import { liquids } from './liquids/createLiquid.js'
import { warpOptions } from './warp/warpOptions.js'

export const waterFilters = ['pixel', 'smooth'] as const
export const waterBackends = ['auto', 'cpu', 'gpu'] as const
export const waterAligns = ['uv', 'world'] as const
export const waterShadings = ['flat', 'lit'] as const

export type WaterFilter = (typeof waterFilters)[number]

export const MAX_RESOLUTION = 4096

/** What the mesh and the texture have in common. */
const sourceOptions = {
  /**
   * The generated, seamless 64 × 64 picture used without a `map`. If named, it replaces a given material's map.
   * @default 'water'
   */
  liquid: withDefault(oneOf(liquids), 'water'),
  /**
   * Source tiles per second that the picture slides, to its right and toward its top. `[0, -1]` falls.
   * @default [0, 0]
   */
  flow: pairOf(anyNumber),
  /**
   * `false` for glTF's UV convention. Left out, a `Texture` given as `map` decides.
   * @default true
   */
  flipY: truthy,
  /**
   * Texels along the source's longer side, up to 4096. Raising it keeps the chunky texels and makes the motion
   * finer. By default the picture's own, at most 2048, or 512 for an SVG.
   */
  resolution: wholeNumber(1, MAX_RESOLUTION),
  /**
   * `'pixel'` is crisp up close, `'smooth'` is bilinear. Both are mipmapped in the distance.
   * @default 'pixel'
   */
  filter: withDefault(oneOf(waterFilters), 'pixel'),
  /**
   * Where the warp runs. `'auto'` takes the CPU up to 512 × 512 output texels, and the GPU above that and for
   * video, compressed and render-target sources.
   * @default 'auto'
   */
  backend: withDefault(oneOf(waterBackends), 'auto'),
}

const liquidOptions: typeof errorOptions &
  typeof pictureOptions &
  typeof warpOptions &
  typeof timeOptions &
  typeof sourceOptions = {
  ...errorOptions,
  ...pictureOptions,
  ...warpOptions,
  ...timeOptions,
  ...sourceOptions,
}

/** A liquid, and how its tiles lie on a mesh. */
const tileOptions = {
  /**
   * World units that one source tile spans in x. Texels stay square.
   * @default 2
   */
  tileSize: withDefault(anyNumber, 2),
  /**
   * `'world'` lays tiles by world position, so adjoining floors and walls match and no UVs are needed.
   * @default 'uv'
   */
  align: withDefault(oneOf(waterAligns), 'uv'),
  /**
   * How strongly the warp's sines tilt the normals of a lit surface. At 1 it is shaded as if it rose and fell as far
   * as its texels shift.
   * @default 0
   */
  relief: withDefault(anyNumber, 0),
  /**
   * It gives off its own warped picture, times this. Above 1 it reaches a bloom's threshold.
   * @default 0
   */
  glow: withDefault(nonNegative, 0),
}

const tiledLiquidOptions: typeof liquidOptions & typeof tileOptions = {
  ...liquidOptions,
  ...tileOptions,
}

const planeOptions = {
  /**
   * The plane's width, in world units.
   * @default 4
   */
  width: withDefault(anyNumber, 4),
  /**
   * The plane's height, in world units.
   * @default 4
   */
  height: withDefault(anyNumber, 4),
  /**
   * `'flat'` is the plain picture, `'lit'` is as `MeshStandardMaterial`.
   * @default 'flat'
   */
  shading: withDefault(oneOf(waterShadings), 'flat'),
}

const waterOptions: typeof tiledLiquidOptions & typeof surfaceOptions & typeof planeOptions = {
  ...tiledLiquidOptions,
  ...surfaceOptions,
  ...planeOptions,
}

const levelOptions = {
  /** From 0 to 1, for this liquid alone. By default, the material's. */
  opacity: fraction,
}

const levelLiquidOptions: typeof tiledLiquidOptions & typeof levelOptions = {
  ...tiledLiquidOptions,
  ...levelOptions,
}

const samplingOptions = {
  /**
   * Source tiles for each UV unit: a number or `[x, y]`.
   * @default 1
   */
  repeat: withDefault(oneOrPairOf(anyNumber), 1),
  /**
   * In source tiles: a number or `[x, y]`.
   * @default 0
   */
  offset: withDefault(oneOrPairOf(anyNumber), 0),
  /**
   * `NoColorSpace` for a data slot such as `alphaMap` or `normalMap`.
   * @default SRGBColorSpace
   */
  colorSpace: oneOf<ColorSpace>([SRGBColorSpace, LinearSRGBColorSpace, NoColorSpace]),
}

const textureOptions: typeof liquidOptions & typeof samplingOptions = {
  ...liquidOptions,
  ...samplingOptions,
}

export interface QuakeWaterOptions extends OptionsOf<typeof waterOptions> {}
export interface LevelLiquidOptions extends OptionsOf<typeof levelLiquidOptions> {}
export interface QuakeWaterTextureOptions extends OptionsOf<typeof textureOptions> {}

export type LiquidValues = ValuesOf<typeof liquidOptions>
export type TiledLiquidValues = ValuesOf<typeof tiledLiquidOptions>
export type WaterValues = ValuesOf<typeof waterOptions>
export type LevelLiquidValues = ValuesOf<typeof levelLiquidOptions>
export type WaterTextureValues = ValuesOf<typeof textureOptions>

/**
 * With `material.map = useQuakeWaterTexture({ map: material.map })`, the next render passes the liquid as its own
 * source. So a liquid stands for the picture that it was given.
 */
const sourcePicture: typeof picture = {
  allowed: picture.allowed,
  parse(value) {
    const liquid = value as { isQuakeWaterTexture?: true; options: { values: LiquidValues } }
    return picture.parse(liquid.isQuakeWaterTexture ? liquid.options.values.map : value)
  },
}

export const waterSchema = /* @__PURE__ */ createSchema<WaterValues>('QuakeWater', waterOptions)
export const levelLiquidSchema = /* @__PURE__ */ createSchema<LevelLiquidValues>(
  'useLiquids',
  levelLiquidOptions,
)
export const waterTextureSchema = /* @__PURE__ */ createSchema<WaterTextureValues>('useQuakeWaterTexture', {
  ...textureOptions,
  map: sourcePicture,
})

/** These read as the value in use when left out, so that a tween can start there. */
interface ValuesInUse extends TimeProperty {
  flipY: boolean
  get amplitude(): NumberOrPair
  set amplitude(value: OrDefault<NumberOrVector2>)
  get waves(): NumberOrPair
  set waves(value: OrDefault<NumberOrVector2>)
  get flow(): Pair
  set flow(value: OrDefault<Pair | Vector2Like>)
  get resolution(): number
  set resolution(value: OrDefault<number>)
}

export interface LiquidProperties extends Omit<LiquidValues, keyof ValuesInUse>, ValuesInUse {}

export interface WaterProperties
  extends Omit<WaterValues, keyof ValuesInUse | keyof SurfaceProperties>, ValuesInUse, SurfaceProperties {}
