import {
  Matrix3,
  RedFormat,
  RGB_ETC1_Format,
  RGB_ETC2_Format,
  RGB_PVRTC_2BPPV1_Format,
  RGB_PVRTC_4BPPV1_Format,
  RGB_S3TC_DXT1_Format,
  RGFormat,
} from 'three'
import { alphaModeOf, hasAlphaBelow, type AlphaMode } from './alpha.js'
import { isTexels, isVideoElement } from './imageKinds.js'
import type { Picture } from './Picture.js'
import type { PictureContext } from './PictureContext.js'
import { readTexels } from './readTexels.js'
import { sizeWithin } from './texels.js'

const PROBE_SIDE = 512
const LIVE_PROBE_SIDE = 128

const formatsWithoutAlpha: number[] = [
  RedFormat,
  RGFormat,
  RGB_ETC1_Format,
  RGB_ETC2_Format,
  RGB_PVRTC_2BPPV1_Format,
  RGB_PVRTC_4BPPV1_Format,
  RGB_S3TC_DXT1_Format,
]

export interface Alpha {
  mode: AlphaMode
  /** Whether every texel has full alpha. An opaque picture may still have faint seams. */
  isFull: boolean
  /** For a video, the `quarterSecondOf` the frame that was read. */
  videoQuarter?: number
}

export const quarterSecondOf = (video: HTMLVideoElement): number => Math.floor(4 * video.currentTime)

/** From a small sample, or for a texture that the CPU cannot read, from its format. */
export function probeAlpha(picture: Picture): Alpha {
  const { image } = picture
  if (!picture.isReadable) {
    const isFull = formatsWithoutAlpha.includes(picture.texture!.format)
    return { mode: isFull ? 'opaque' : 'translucent', isFull }
  }
  const size = isTexels(image) ? image : sizeWithin(picture, picture.isLive ? LIVE_PROBE_SIDE : PROBE_SIDE)
  // Smoothing would make mipmaps of a large photo first.
  const sample = readTexels(picture, size, picture.isVector)
  const videoQuarter = isVideoElement(image) ? quarterSecondOf(image) : undefined
  return { mode: alphaModeOf(sample), isFull: !hasAlphaBelow(sample, 255), videoQuarter }
}

/** Replaces the guess for a compressed or float texture, once the GPU has drawn it. */
export async function probeAlphaOnGpu(picture: Picture, context: PictureContext): Promise<void> {
  const { texture, version } = picture
  // A render target changes unseen, and a cropped texture, such as an atlas, may show another part next.
  if (texture!.isRenderTargetTexture || !picture.getUvTransform(new Matrix3()).equals(new Matrix3())) return
  const side = Math.min(PROBE_SIDE, picture.width, picture.height)
  const sample = await context.readTexture?.(texture!, side, false).catch(() => undefined)
  if (!sample || picture.version !== version) return
  picture.getAlpha().mode = alphaModeOf(sample)
  picture.notify()
}
