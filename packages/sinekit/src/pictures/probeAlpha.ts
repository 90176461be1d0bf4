import {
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
import type { PictureContent } from './PictureSource.js'
import { readTexels } from './readTexels.js'
import { sizeWithin } from './texels.js'

export const PROBE_SIDE = 512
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
export function probeAlpha(picture: PictureContent, image = picture.image): Alpha {
  if (!picture.isReadable) {
    const isFull = formatsWithoutAlpha.includes(picture.texture!.format)
    return { mode: isFull ? 'opaque' : 'translucent', isFull }
  }
  const size = isTexels(image) ? image : sizeWithin(picture, picture.isLive ? LIVE_PROBE_SIDE : PROBE_SIDE)
  // Smoothing would make mipmaps of a large photo first.
  const sample = readTexels({ image, isReadable: true }, size, picture.isVector)
  const videoQuarter = isVideoElement(image) ? quarterSecondOf(image) : undefined
  return { mode: alphaModeOf(sample), isFull: !hasAlphaBelow(sample, 255), videoQuarter }
}
