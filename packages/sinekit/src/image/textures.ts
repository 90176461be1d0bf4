import {
  DataTexture,
  LinearFilter,
  type Matrix3,
  SRGBColorSpace,
  Texture,
  UnsignedByteType,
  type VideoTexture,
} from 'three'
import type { Picture } from './Picture.js'
import type { Texels } from './texels.js'

/** Over the same bytes. */
export const dataTextureOf = ({ data, width, height }: Texels): DataTexture =>
  new DataTexture(data, width, height)

/** Unlike `VideoTexture`, this also shows a video that is paused, and leaves no callback running. */
export function createVideoTexture({ image, flipY }: Picture): Texture {
  return Object.assign(new Texture(image), {
    isVideoTexture: true,
    update() {},
    flipY,
    generateMipmaps: false,
    minFilter: LinearFilter,
    colorSpace: SRGBColorSpace,
  })
}

/** Whether `WebGLRenderer` samples sRGB bytes from it, which the shader must decode. */
export const samplesSrgb = (texture: Texture): boolean =>
  (texture as VideoTexture).isVideoTexture
    ? !texture.colorSpace.endsWith('linear')
    : !texture.colorSpace && texture.type === UnsignedByteType && !texture.isRenderTargetTexture

/** The UV transform of the user's texture, brought up to date as a stock material would. */
export function uvTransformOf({ texture }: Picture, target: Matrix3): Matrix3 {
  if (texture?.matrixAutoUpdate) texture.updateMatrix()
  return texture ? target.copy(texture.matrix) : target.identity()
}
