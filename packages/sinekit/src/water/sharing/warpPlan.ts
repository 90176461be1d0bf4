import { bleed, hasMatte } from '../../pictures/bleed.js'
import { isTexels } from '../../pictures/imageKinds.js'
import type { Picture } from '../../pictures/Picture.js'
import { readTexels } from '../../pictures/readTexels.js'
import { sizeWithSide, type Texels } from '../../pictures/texels.js'
import { tilesOf } from '../warp/warpOptions.js'
import type { LiquidValues } from '../waterOptions.js'

const MAX_DEFAULT_RESOLUTION = 2048
const SVG_RESOLUTION = 512
/** `backend="auto"` moves to the GPU above this many output texels. */
const MAX_AUTO_CPU_TEXELS = 512 * 512

/** How one version of a picture is warped. */
export interface WarpPlan extends Pick<LiquidValues, 'mode' | 'edges' | 'resolution' | 'backend'> {
  picture: Picture
  version: number
  width: number
  height: number
  onGpu: boolean
  /** Absent where the GPU samples the picture itself, which is cheaper than reading one that may change on any frame. */
  texels: Texels | undefined
}

export const defaultResolutionOf = (picture: Picture): number =>
  picture.isVector
    ? SVG_RESOLUTION
    : Math.min(Math.max(picture.width, picture.height), MAX_DEFAULT_RESOLUTION)

/** A texture's file may have colours under its clear texels. A material that ignores alpha shows them; a canvas loses them. */
const hasHiddenColors = (picture: Picture): boolean =>
  !!picture.texture &&
  !picture.isVector &&
  !picture.isLive &&
  !isTexels(picture.image) &&
  picture.getAlpha().mode !== 'opaque'

/** What was last read of each picture, so that all who show it share one reading. */
const readings = new WeakMap<Picture, Texels & { version: number }>()

function readAtSize(picture: Picture, width: number, height: number): Texels {
  const { version } = picture
  const last = readings.get(picture)
  if (last?.version === version && last.width === width && last.height === height) return last
  // A small picture grows by repeating its texels, which keeps them chunky.
  const read = readTexels(picture, { width, height }, picture.isVector || width < picture.width)
  // A texture is left as a stock material would sample it.
  const { data } =
    !picture.texture && picture.getAlpha().mode !== 'opaque' && hasMatte(read) ? bleed(read) : read
  readings.set(picture, { data, width, height, version })
  return readings.get(picture)!
}

/** Throws if the picture cannot be read. */
export function planWarp(picture: Picture, values: LiquidValues, maxTextureSize: number): WarpPlan {
  const { mode, edges, resolution, backend } = values
  const tiles = tilesOf(mode, edges)
  const { width, height } = sizeWithSide(
    picture,
    Math.min(resolution ?? defaultResolutionOf(picture), maxTextureSize / tiles),
  )
  const isLarge = width * height * tiles * tiles > MAX_AUTO_CPU_TEXELS
  const hidesColors = hasHiddenColors(picture)
  const onGpu =
    backend === 'auto' ? isLarge || picture.isVideo || !picture.isReadable || hidesColors : backend === 'gpu'
  const mustShrink = picture.isReadable && Math.max(picture.width, picture.height) > maxTextureSize
  const isSampled = onGpu && (picture.isLive || hidesColors) && !mustShrink
  const texels = isSampled ? undefined : readAtSize(picture, width, height)
  return { picture, version: picture.version, mode, edges, resolution, backend, width, height, onGpu, texels }
}

export const isPlanFor = (plan: WarpPlan, picture: Picture, values: LiquidValues): boolean =>
  plan.picture === picture &&
  plan.version === picture.version &&
  plan.mode === values.mode &&
  plan.edges === values.edges &&
  plan.resolution === values.resolution &&
  plan.backend === values.backend
