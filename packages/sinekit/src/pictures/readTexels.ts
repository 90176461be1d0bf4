import { hasAlpha } from './alpha.js'
import { createCanvas, drawTexels, scalableWithAlpha } from './canvas.js'
import { heightOf, isCanvas, isTexels, widthOf } from './imageKinds.js'
import type { Picture } from './Picture.js'
import { resample } from './resample.js'
import type { Texels } from './texels.js'

/** Larger images are shrunk by the browser, which is far quicker than reading them whole. */
const MAX_TEXELS_TO_SHRINK_EXACTLY = 2 ** 20

let reader: WebGL2RenderingContext | null = null

function getReader(): WebGL2RenderingContext | null {
  if (!reader || reader.isContextLost()) {
    reader = createCanvas({ width: 1, height: 1 }).getContext('webgl2')
    reader?.bindFramebuffer(reader.FRAMEBUFFER, reader.createFramebuffer())
  }
  return reader
}

/** WebGL is the one way to an image's bytes that does not premultiply them. */
function readThroughWebGL(image: TexImageSource, width: number, height: number): Texels | undefined {
  const gl = getReader()
  if (!gl || Math.max(width, height) > gl.getParameter(gl.MAX_TEXTURE_SIZE)) return undefined
  const texture = gl.createTexture()
  const data = new Uint8Array(width * height * 4)
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  gl.deleteTexture(texture)
  return { data, width, height }
}

/** As `readTexels`, but translucent colours may be rounded by about as much as their alpha hides. */
export function readTexelsQuickly(picture: Picture, width: number, height: number): Texels {
  if (!picture.isReadable) {
    throw new Error('a compressed, float or render-target texture cannot be read on the CPU')
  }
  const image = picture.image!
  if (isTexels(image)) return resample(image, width, height)
  const size = { width, height }
  let texels = drawTexels(image, size)
  const scalable = hasAlpha(texels) ? scalableWithAlpha(image, size) : image
  if (scalable !== image) texels = drawTexels(scalable, size)
  if (width > widthOf(image) || height > heightOf(image)) picture.restoreImage()
  else void picture.shrinkImage()
  return texels
}

/**
 * The picture's texels at the given size. They may be the user's own bytes, so do not write to them. Throws the
 * cause if they cannot be read.
 */
export function readTexels(picture: Picture, width: number, height: number): Texels {
  const image = picture.image!
  if (isTexels(image) || !picture.isReadable || picture.isVector || isCanvas(image)) {
    return readTexelsQuickly(picture, width, height)
  }
  const size = { width: widthOf(image), height: heightOf(image) }
  if (size.width * size.height > Math.max(width * height, MAX_TEXELS_TO_SHRINK_EXACTLY)) {
    return readTexelsQuickly(picture, width, height)
  }
  const drawn = drawTexels(image, size)
  const exact = hasAlpha(drawn)
    ? readThroughWebGL(picture.exactImage ?? image, size.width, size.height)
    : drawn
  if (width > size.width || height > size.height) picture.restoreImage()
  return resample(exact ?? drawn, width, height)
}
