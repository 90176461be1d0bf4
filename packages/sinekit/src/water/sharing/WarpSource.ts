import type { AlphaMode } from '../../pictures/alpha.js'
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

/** How a picture is warped. */
export interface WarpPlan {
  width: number
  height: number
  onGpu: boolean
  /** Whether the GPU samples the picture itself, which is cheaper than reading one that may change on any frame. */
  sampled: boolean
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

/** Throws if the picture cannot be read. */
export function planWarp(
  picture: Picture,
  { mode, edges, resolution = defaultResolutionOf(picture), backend }: LiquidValues,
  maxTextureSize: number,
): WarpPlan {
  const tiles = tilesOf(mode, edges)
  const { width, height } = sizeWithSide(picture, Math.min(resolution, maxTextureSize / tiles))
  const isLarge = width * height * tiles * tiles > MAX_AUTO_CPU_TEXELS
  const hidesColors = hasHiddenColors(picture)
  const onGpu =
    backend === 'auto' ? isLarge || picture.isVideo || !picture.isReadable || hidesColors : backend === 'gpu'
  const mustShrink = picture.isReadable && Math.max(picture.width, picture.height) > maxTextureSize
  return { width, height, onGpu, sampled: onGpu && (picture.isLive || hidesColors) && !mustShrink }
}

/** A picture at the size that warps read it. */
export class WarpSource {
  readonly width: number
  readonly height: number
  readonly sampled: boolean
  /** Absent where the GPU samples the picture itself. */
  texels: Texels | undefined = undefined
  alphaMode: AlphaMode = 'translucent'
  /** Changes whenever the content does. */
  version: number | undefined = undefined

  constructor(
    readonly picture: Picture,
    { width, height, sampled }: WarpPlan,
  ) {
    this.width = width
    this.height = height
    this.sampled = sampled
  }

  fits({ width, height, sampled }: WarpPlan): boolean {
    return width === this.width && height === this.height && sampled === this.sampled
  }

  /** Follows the picture's content. Throws if that cannot be read. */
  update(clock: number): void {
    const { picture } = this
    // Nothing tells when a render target is drawn to.
    const version = picture.texture?.isRenderTargetTexture ? clock : picture.version
    if (version === this.version) return
    this.alphaMode = picture.getAlpha().mode
    if (!this.sampled) this.texels = this.read()
    this.version = version
  }

  private read(): Texels {
    const { picture, width } = this
    // A small picture grows by repeating its texels, which keeps them chunky.
    const texels = readTexels(picture, this, picture.isVector || width < picture.width)
    // A texture is left as a stock material would sample it.
    return !picture.texture && this.alphaMode !== 'opaque' && hasMatte(texels) ? bleed(texels) : texels
  }
}
