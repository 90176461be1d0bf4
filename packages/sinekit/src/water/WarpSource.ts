import type { Picture } from '../image/Picture.js'
import { checkReadable, hasAlpha, readTexels } from '../image/readTexels.js'
import { sizeWithSide, type Texels } from '../image/texels.js'
import type { ResolvedLiquidOptions } from './options.js'
import { tilesOf } from './warpOptions.js'

const MAX_DEFAULT_RESOLUTION = 2048
const SVG_RESOLUTION = 512
/** `backend="auto"` moves to the GPU above this many output texels. */
const MAX_AUTO_CPU_TEXELS = 512 * 512

/** A picture at the size that a warp reads it. */
export class WarpSource {
  /** Absent where the GPU samples the picture itself. */
  texels?: Texels
  translucent = true
  version?: number

  constructor(
    readonly key: string,
    readonly picture: Picture,
    readonly size: readonly [number, number],
    readonly sampled: boolean,
  ) {}

  /** Throws if the picture cannot be read. */
  sync(clock: number): void {
    const { picture } = this
    // Nothing tells when a render target is drawn to.
    const version = picture.texture?.isRenderTargetTexture ? clock : picture.version
    if (version !== this.version && !this.sampled) {
      checkReadable(picture)
      this.texels = readTexels(picture, ...this.size)
      this.translucent = hasAlpha(this.texels)
    }
    this.version = version
  }
}

/** The source's size in texels, and which back end warps it. */
export function planWarp(
  picture: Picture,
  options: ResolvedLiquidOptions,
  maxSide: number,
): [size: [number, number], onGpu: boolean] {
  const tiles = tilesOf(options)
  const own = picture.vector
    ? SVG_RESOLUTION
    : Math.min(Math.max(picture.width, picture.height), MAX_DEFAULT_RESOLUTION)
  const size = sizeWithSide(picture, Math.min(options.resolution ?? own, maxSide / tiles))
  const large = size[0] * size[1] * tiles * tiles > MAX_AUTO_CPU_TEXELS
  return [
    size,
    options.backend === 'auto' ? large || picture.video || !picture.isReadable : options.backend === 'gpu',
  ]
}
