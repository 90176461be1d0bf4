import type { Picture } from './Picture.js'
import { resample } from './resample.js'
import type { Texels } from './texels.js'

/** Larger images are shrunk by the browser, which is far quicker than reading them whole. */
const MAX_TEXELS_TO_SHRINK_EXACTLY = 2 ** 20

let reader: WebGL2RenderingContext | undefined

/** Through WebGL, because a 2D canvas premultiplies alpha and so changes translucent texels. */
function readExactly(image: TexImageSource, width: number, height: number): Texels {
  if (!reader || reader.isContextLost()) {
    reader = new OffscreenCanvas(1, 1).getContext('webgl2')!
    reader.bindFramebuffer(reader.FRAMEBUFFER, reader.createFramebuffer())
  }
  const gl = reader
  const texture = gl.createTexture()
  const data = new Uint8Array(width * height * 4)
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  gl.deleteTexture(texture)
  return { data, width, height }
}

function draw(image: CanvasImageSource, width: number, height: number): Texels {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  return context.getImageData(0, 0, width, height)
}

export function checkReadable(picture: Picture): void {
  if (!picture.isReadable)
    throw Error('a compressed, float or render-target texture cannot be read on the CPU')
}

/** A readable picture's texels at the given size. They may be the user's own bytes, so do not write to them. */
export function readTexels(picture: Picture, width: number, height: number): Texels {
  const image = picture.image!
  if ('data' in image) return resample(image, width, height)
  const area = picture.width * picture.height
  return picture.vector || area > Math.max(width * height, MAX_TEXELS_TO_SHRINK_EXACTLY)
    ? draw(image, width, height)
    : resample(readExactly(image, picture.width, picture.height), width, height)
}

export function hasAlpha({ data }: Texels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < 255) return true
  return false
}
