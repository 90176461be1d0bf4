import {
  Matrix3,
  RGB_ETC1_Format,
  RGB_ETC2_Format,
  RGB_PVRTC_2BPPV1_Format,
  RGB_PVRTC_4BPPV1_Format,
  RGB_S3TC_DXT1_Format,
  RedFormat,
  RGFormat,
} from 'three'
import { alphaModeOf, type AlphaMode } from './alpha.js'
import { drawTexels } from './canvas.js'
import { isTexels } from './imageKinds.js'
import type { Picture } from './Picture.js'
import type { PictureContext } from './PictureContext.js'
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

/** A picture's alpha mode, from a small sample of it. Throws if the browser forbids reading it. */
export function probeAlpha(picture: Picture): AlphaMode {
  if (!picture.isReadable) {
    return formatsWithoutAlpha.includes(picture.texture!.format) ? 'opaque' : 'translucent'
  }
  const image = picture.image!
  if (isTexels(image)) return alphaModeOf(image)
  const size = sizeWithin(picture, picture.isLive ? LIVE_PROBE_SIDE : PROBE_SIDE)
  // Averaging would turn a fine cut-out into an area of partial alpha.
  return alphaModeOf(drawTexels(image, size, picture.isVector))
}

/** For a compressed or float texture, whose mode `probeAlpha` can only guess. Resolves to nothing if unsure. */
export async function probeAlphaOnGpu(
  picture: Picture,
  context: PictureContext,
): Promise<AlphaMode | undefined> {
  // A cropped texture, such as an atlas, may show another part next.
  if (!picture.isReadableOnGpu || !picture.getUvTransform(new Matrix3()).equals(new Matrix3()))
    return undefined
  const side = Math.min(PROBE_SIDE, picture.width, picture.height)
  return context.readTexture?.(picture.texture!, side, false).then(alphaModeOf, () => undefined)
}
