import {
  MeshBasicMaterial,
  NoBlending,
  NoColorSpace,
  SRGBColorSpace,
  WebGLRenderTarget,
  type Material,
  type Texture,
} from 'three'
import type { Texels } from '../pictures/texels.js'
import type { Pass } from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'

/** What differs between the renderers in uploading a texture and reading it back. */
export interface TextureReader {
  /** Whether `flipY` applies to an `ImageBitmap`. */
  readonly flipsBitmaps: boolean
  createPass(material: Material): Pass
  /** Resolves to the target's bytes. Rows may be padded. */
  readPixels(renderer: AnyRenderer, target: WebGLRenderTarget): Promise<Uint8Array>
  /** Where in those bytes a row of a square target starts. Rows count from the top. */
  getRowStart(renderer: AnyRenderer, row: number, side: number): number
}

/** WebGL reads a target from its bottom row up. */
export const getWebGLRowStart = (row: number, side: number): number => (side - 1 - row) * side * 4

/** Draws a texture on a square and reads that, top row first. With `encode`, the bytes are sRGB. */
export async function readTexture(
  renderer: AnyRenderer,
  reader: TextureReader,
  texture: Texture,
  side: number,
  encode: boolean,
): Promise<Texels> {
  // Wait until any render that is under way has ended.
  await null
  const colorSpace = encode ? SRGBColorSpace : NoColorSpace
  const target = new WebGLRenderTarget(side, side, { colorSpace, depthBuffer: false })
  const pass = reader.createPass(new MeshBasicMaterial({ map: texture, blending: NoBlending }))
  try {
    pass.render(renderer, target)
    const bytes = await reader.readPixels(renderer, target)
    const rowBytes = side * 4
    const data = new Uint8Array(side * rowBytes)
    for (let row = 0; row < side; row++) {
      const start = reader.getRowStart(renderer, row, side)
      data.set(bytes.subarray(start, start + rowBytes), row * rowBytes)
    }
    return { data, width: side, height: side }
  } finally {
    pass.dispose()
    target.dispose()
  }
}
