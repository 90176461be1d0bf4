import {
  ColorManagement,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  SRGBTransfer,
  type Texture,
  UnsignedByteType,
  type ColorSpace,
  VideoTexture,
} from 'three'
import { isDrawnOnGpu } from './imageKinds.js'
import type { Picture } from './Picture.js'
import type { Texels } from './texels.js'

/** Over the same bytes. */
export const createDataTexture = ({ data, width, height }: Texels): DataTexture =>
  new DataTexture(data, width, height)

/** Its owner sets `needsUpdate`, which also shows a video that is paused. */
export function createVideoTexture(picture: Picture, colorSpace: ColorSpace): Texture {
  // Given the video itself, an old three would start a callback that it never stops.
  return Object.assign(new VideoTexture({} as HTMLVideoElement), {
    image: picture.image,
    flipY: picture.flipsIn(),
    colorSpace: picture.texture?.colorSpace || colorSpace,
  })
}

export function setSmoothSampling(texture: Texture): void {
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  texture.anisotropy = 8
}

export const isSrgb = (colorSpace: string): boolean =>
  colorSpace !== '' && ColorManagement.getTransfer(colorSpace as ColorSpace) === SRGBTransfer

/**
 * Whether `WebGLRenderer` samples sRGB bytes from the texture, which the shader must decode.
 * @param colorSpace What a texture that states none is read as.
 */
export function needsSrgbDecode(texture: Texture, colorSpace: ColorSpace): boolean {
  if ((texture as VideoTexture).isVideoTexture) return isSrgb(texture.colorSpace || colorSpace)
  if (texture.colorSpace || isDrawnOnGpu(texture)) return false
  return texture.type === UnsignedByteType && isSrgb(colorSpace)
}
