import {
  MeshBasicMaterial,
  NoBlending,
  NoColorSpace,
  SRGBColorSpace,
  WebGLRenderTarget,
  WebGPUCoordinateSystem,
  type Material,
  type Texture,
} from 'three'
import type { Texels } from '../pictures/texels.js'
import type { Pass } from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'

/** What differs between the renderers in reading a texture back. */
export interface TextureReader {
  createPass(material: Material): Pass
  /** Resolves to the target's bytes. Rows may be padded. */
  readPixels(renderer: AnyRenderer, target: WebGLRenderTarget): Promise<Uint8Array>
}

/** Draws a texture on a square and reads that, top row first. With `encode`, the bytes are sRGB. */
export async function readTexture(
  renderer: AnyRenderer,
  reader: TextureReader,
  texture: Texture,
  side: number,
  encode: boolean,
): Promise<Texels> {
  // This leaves the render that may be under way.
  await null
  const colorSpace = encode ? SRGBColorSpace : NoColorSpace
  const target = new WebGLRenderTarget(side, side, { colorSpace, depthBuffer: false })
  const pass = reader.createPass(new MeshBasicMaterial({ map: texture, blending: NoBlending }))
  try {
    pass.render(renderer, target)
    const bytes = await reader.readPixels(renderer, target)
    const isWebGPU = renderer.coordinateSystem === WebGPUCoordinateSystem
    const rowBytes = side * 4
    // WebGPU starts at the top and pads each row to 256 bytes. WebGL starts at the bottom.
    const stride = isWebGPU ? Math.ceil(rowBytes / 256) * 256 : rowBytes
    const data = new Uint8Array(side * rowBytes)
    for (let row = 0; row < side; row++) {
      const start = (isWebGPU ? row : side - 1 - row) * stride
      data.set(bytes.subarray(start, start + rowBytes), row * rowBytes)
    }
    return { data, width: side, height: side }
  } finally {
    pass.dispose()
    target.dispose()
  }
}
