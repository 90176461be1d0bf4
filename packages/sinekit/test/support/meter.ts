import { onTestFinished } from 'vitest'
import { nodeRenderer, target } from './renderers'

const nothing = () => ({ bytes: 0, floatBytes: 0, textures: 0, decodes: 0 })
const areaOf = (image) => image.width * image.height

/**
 * Counts what the page sends to the GPU, and the pictures that it decodes. Returns a function that gives the counts
 * since it was last called. `floatBytes` are the part of `bytes` that went to float textures.
 */
export function startMeter() {
  let counts = nothing()
  function watch(owner, name, count) {
    const original = owner[name]
    owner[name] = function (...args) {
      count(...args)
      return original.apply(this, args)
    }
    onTestFinished(() => void (owner[name] = original))
  }
  function upload(bytes, isFloat) {
    counts.bytes += bytes
    if (isFloat) counts.floatBytes += bytes
  }

  if (target === 'webgpu') {
    const texelBytes = { rgba32float: 16, r32float: 4 }
    watch(GPUQueue.prototype, 'writeTexture', ({ texture: { format } }, _, __, size) =>
      upload(areaOf(size) * (texelBytes[format] ?? 4), format in texelBytes),
    )
    watch(GPUQueue.prototype, 'copyExternalImageToTexture', ({ source }) => upload(4 * areaOf(source)))
    watch(
      GPUDevice.prototype,
      'createBuffer',
      ({ size, mappedAtCreation }) => mappedAtCreation && upload(size),
    )
    watch(GPUDevice.prototype, 'createTexture', () => counts.textures++)
  } else {
    const { prototype, FLOAT, RED, UNIFORM_BUFFER } = WebGL2RenderingContext
    const uploadTexels = (texels, format, type) =>
      upload(texels * (format === RED ? 1 : 4) * (type === FLOAT ? 4 : 1), type === FLOAT)
    watch(prototype, 'texSubImage2D', (...a) =>
      a.length > 7 ? uploadTexels(a[4] * a[5], a[6], a[7]) : upload(4 * areaOf(a[6])),
    )
    watch(prototype, 'texSubImage3D', (...a) => uploadTexels(a[5] * a[6] * a[7], a[8], a[9]))
    watch(prototype, 'bufferData', (kind, data) => kind !== UNIFORM_BUFFER && upload(data.byteLength ?? data))
    watch(prototype, 'createTexture', () => counts.textures++)
  }
  watch(globalThis, 'createImageBitmap', () => counts.decodes++)
  watch(DOMParser.prototype, 'parseFromString', () => counts.decodes++)

  return () => {
    const spent = counts
    counts = nothing()
    return spent
  }
}

/** Those of the last frame. `WebGPURenderer` draws one more to put the frame on the canvas. */
export const trianglesOf = ({ gl }) => gl.info.render.triangles - (nodeRenderer ? 1 : 0)
