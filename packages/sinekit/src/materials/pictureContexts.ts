import { LinearSRGBColorSpace, NoColorSpace, SRGBColorSpace } from 'three'
import type { PictureContext } from '../pictures/PictureContext.js'
import { readTexture, type TextureReader } from './readTexture.js'
import type { AnyRenderer } from './renderers.js'

export type TextureLimits = Pick<PictureContext, 'maxTextureSize' | 'maxArrayLayers'>

const contexts = new WeakMap<AnyRenderer, PictureContext>()

function createContext(renderer: AnyRenderer, limits: TextureLimits, reader: TextureReader): PictureContext {
  const context: PictureContext = {
    ...limits,
    colorSpace: SRGBColorSpace,
    canvas: renderer.domElement,
    flipsBitmaps: reader.flipsBitmaps,
    readTexture: (texture, side, encode) => readTexture(renderer, reader, texture, side, encode),
  }
  contexts.set(renderer, context)
  return context
}

/** The one context of a renderer. Its limits are asked for once, as asking can stall the GPU. */
export function pictureContextOf(
  renderer: AnyRenderer,
  getLimits: (renderer: AnyRenderer) => TextureLimits,
  reader: TextureReader,
): PictureContext {
  const context = contexts.get(renderer) ?? createContext(renderer, getLimits(renderer), reader)
  // A linear canvas does not encode its output, so a picture must not be decoded either.
  context.colorSpace = renderer.outputColorSpace === LinearSRGBColorSpace ? NoColorSpace : SRGBColorSpace
  return context
}

/** What WebGL 2 promises. It stands in where a context is lost or mocked, and so answers nothing. */
export const guaranteedLimits: TextureLimits = { maxTextureSize: 2048, maxArrayLayers: 256 }

export function getWebGLLimits(gl: WebGL2RenderingContext): TextureLimits {
  const ask = (name: number): number => Number(gl.getParameter(name))
  return {
    maxTextureSize: ask(gl.MAX_TEXTURE_SIZE) || guaranteedLimits.maxTextureSize,
    maxArrayLayers: ask(gl.MAX_ARRAY_TEXTURE_LAYERS) || guaranteedLimits.maxArrayLayers,
  }
}
