import { GIFEncoder } from 'gifenc'
import { dither } from './dither.js'
import type { CreateEncoder } from './encoder.js'
import { paletteOf } from './palette.js'

/** A GIF has 256, and one is kept for what is see-through. */
const COLORS = 255

/** A GIF counts in hundredths of a second. */
const toTick = (seconds: number): number => 10 * Math.round(seconds * 100)

/** What becomes of a frame when the next is drawn. */
const STAYS = 1
const IS_CLEARED = 2

/** Clears the pixels that are as before, so that a backdrop is stored once and not with each frame. */
function clearUnchanged(pixels: Uint32Array, before?: Uint32Array): void {
  before?.forEach((pixel, i) => {
    if (pixel === pixels[i]) pixels[i] = 0
  })
}

export const createEncoder: CreateEncoder = async (context, isSeeThrough) => {
  const { width, height } = context.canvas
  const gif = GIFEncoder()
  let lastPixels: Uint32Array | undefined
  return {
    framesPerSecond: 25,
    addFrame(start, duration) {
      const image = context.getImageData(0, 0, width, height)
      if (!isSeeThrough) {
        const pixels = new Uint32Array(image.data.buffer)
        const before = lastPixels
        lastPixels = pixels.slice()
        clearUnchanged(pixels, before)
      }
      // gifenc's own palettes tell only 32 reds and blues apart, which bands a gradient and tints a grey.
      const colors = paletteOf(image.data, COLORS)
      gif.writeFrame(dither(image, colors), width, height, {
        palette: [...colors, [0, 0, 0]],
        delay: toTick(start + duration) - toTick(start),
        dispose: isSeeThrough ? IS_CLEARED : STAYS,
        transparent: true,
        transparentIndex: colors.length,
      })
    },
    async finish() {
      gif.finish()
      return new Blob([gif.bytes()], { type: 'image/gif' })
    },
  }
}
