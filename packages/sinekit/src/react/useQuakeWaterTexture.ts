import type { QuakeWaterTexture } from '../water/QuakeWaterTexture.js'
import { waterTextureSchema, type QuakeWaterTextureOptions } from '../water/waterOptions.js'
import { withPreload, type WithPreload } from './preload.js'
import { useAnimated, useFirstPictures } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export function createUseQuakeWaterTexture(
  TextureClass: new () => QuakeWaterTexture,
): WithPreload<(options?: QuakeWaterTextureOptions) => QuakeWaterTexture> {
  return withPreload(function useQuakeWaterTexture(options: QuakeWaterTextureOptions = {}) {
    useFirstPictures(options.map)
    const texture = useAnimated(TextureClass)
    useOptions(texture, splitProps(options, waterTextureSchema).options)
    return texture
  })
}
