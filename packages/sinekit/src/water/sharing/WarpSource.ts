import { alphaModeOf, type AlphaMode } from '../../pictures/alpha.js'
import { bleed, hasMatte } from '../../pictures/bleed.js'
import type { Picture } from '../../pictures/Picture.js'
import { probeAlpha } from '../../pictures/probeAlpha.js'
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

export function planWarp(
  picture: Picture,
  { mode, edges, resolution = defaultResolutionOf(picture), backend }: LiquidValues,
  maxTextureSize: number,
): WarpPlan {
  const tiles = tilesOf(mode, edges)
  const { width, height } = sizeWithSide(picture, Math.min(resolution, maxTextureSize / tiles))
  const isLarge = width * height * tiles * tiles > MAX_AUTO_CPU_TEXELS
  const onGpu = backend === 'auto' ? isLarge || picture.isVideo || !picture.isReadable : backend === 'gpu'
  const mustShrink = picture.isReadable && Math.max(picture.width, picture.height) > maxTextureSize
  return { width, height, onGpu, sampled: onGpu && picture.isLive && !mustShrink }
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
    if (version !== this.version && !this.sampled) {
      this.texels = readTexels(picture, this.width, this.height)
      this.alphaMode = alphaModeOf(this.texels)
      if (this.alphaMode !== 'opaque' && hasMatte(this.texels)) this.texels = bleed(this.texels)
    }
    // A video's alpha does not come and go, so one look is enough.
    const needsProbe = this.version === undefined || (version !== this.version && !picture.isVideo)
    if (this.sampled && needsProbe) this.alphaMode = probeAlpha(picture)
    this.version = version
  }
}
