import * as THREE from 'three'
import { expectColor, quarterColors } from './pixels'

export const [RED, GREEN, BLUE, YELLOW] = [
  [200, 40, 40, 255],
  [40, 160, 60, 255],
  [40, 70, 200, 255],
  [230, 200, 50, 255],
]
export const UPRIGHT = [RED, GREEN, BLUE, YELLOW]

export function paint(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4)
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) data.set(colorAt(x, y), (y * width + x) * 4)
  return { data, width, height }
}

/** Four colours in reading order. */
export const quarters = (width = 96, height = 64, colors = UPRIGHT) =>
  paint(width, height, (x, y) => colors[(x >= width / 2 ? 1 : 0) + (y >= height / 2 ? 2 : 0)])

export function expectQuarters(image, colors = UPRIGHT, tolerance = 1, box = undefined) {
  quarterColors(image, box).forEach((color, i) => expectColor(color, colors[i], tolerance))
}

/** Every part has its own colour, so that any displacement shows. */
export const plaid = (width = 128, height = 96) =>
  paint(width, height, (x, y) => [
    128 + 120 * Math.sin((x / width) * 24),
    128 + 120 * Math.sin((y / height) * 18),
    (x / width) * 255,
    255,
  ])

/** One colour, with a notch cut from the fly and a hole near the hoist. */
export const swallowtail = (height = 96) =>
  paint(128, height, (x, y) => [
    230,
    200,
    50,
    x > 70 + Math.abs(y - 48) || Math.hypot(x - 30, y - 40) < 16 ? 0 : 255,
  ])

export function noise(width, height, seed = 1, opaque = true) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24
  return paint(width, height, () => [next(), next(), next(), opaque ? 255 : next()])
}

export function toCanvas({ data, width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0)
  return canvas
}

/** The texture that a careful user would make for a stock material. */
export function stockTexture({ data, width, height }, settings) {
  return Object.assign(new THREE.DataTexture(new Uint8Array(data), width, height), {
    colorSpace: THREE.SRGBColorSpace,
    flipY: true,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 8,
    needsUpdate: true,
    ...settings,
  })
}

/** A video that plays `texels` from a canvas stream. */
export function streamingVideo(texels) {
  const canvas = toCanvas(texels)
  const video = Object.assign(document.createElement('video'), { muted: true })
  const show = (next) => canvas.getContext('2d').drawImage(toCanvas(next), 0, 0)
  const start = () => {
    video.srcObject = canvas.captureStream()
    show(texels)
    return video.play()
  }
  return { video, start, show }
}
