import { vi } from 'vitest'
import { paint } from './pictures'
import { pixelAt } from './pixels'
import { target } from './stage'

/** `texels` repeated from the top left of the stage, at `scale` pixels each. */
export const tiled = (texels, scale, width = 256, height = 192) =>
  paint(width, height, (x, y) =>
    pixelAt(texels, Math.floor(x / scale) % texels.width, Math.floor(y / scale) % texels.height),
  )

/** Returns a function that lists the byte lengths sent to textures since it was last called. */
export function watchUploads(stage) {
  const spy =
    target === 'webgpu'
      ? vi.spyOn(stage.gl.backend.device.queue, 'writeTexture')
      : vi.spyOn(stage.gl.getContext(), 'texSubImage2D')
  return () => {
    const sizes = spy.mock.calls.map((call) => call.find(ArrayBuffer.isView)?.byteLength)
    spy.mockClear()
    return sizes
  }
}

/** The bytes of a warp's texture, top row first, wherever they are. */
export async function readBack({ gl }, texture) {
  const { width, height, data } = texture.image
  if (!texture.isRenderTargetTexture) return { width, height, data: data.slice() }
  let bytes = new Uint8Array(width * height * 4)
  if (target === 'webgl') {
    const context = gl.getContext()
    context.bindFramebuffer(context.FRAMEBUFFER, context.createFramebuffer())
    context.framebufferTexture2D(
      context.FRAMEBUFFER,
      context.COLOR_ATTACHMENT0,
      context.TEXTURE_2D,
      gl.properties.get(texture).__webglTexture,
      0,
    )
    context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, bytes)
    context.bindFramebuffer(context.FRAMEBUFFER, null)
  } else bytes = await gl.readRenderTargetPixelsAsync(texture.renderTarget, 0, 0, width, height)
  const flipped = texture.flipY !== (target === 'webgpu-webgl')
  return paint(width, height, (x, y) => pixelAt({ data: bytes, width }, x, flipped ? height - 1 - y : y))
}
