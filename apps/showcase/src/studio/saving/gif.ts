import { applyPalette, GIFEncoder, quantize } from 'gifenc'
import type { CreateEncoder } from './encoder.js'

/** A GIF has 256, and one is kept for what is see-through. */
const COLORS = 255

/** A GIF counts in hundredths of a second. */
const toTick = (seconds: number): number => 10 * Math.round(seconds * 100)

export const createEncoder: CreateEncoder = async (context, isSeeThrough) => {
  const { width, height } = context.canvas
  const gif = GIFEncoder()
  return {
    framesPerSecond: 25,
    addFrame(start, duration) {
      const { data } = context.getImageData(0, 0, width, height)
      const colors = quantize(data, COLORS)
      const indices = applyPalette(data, colors)
      // A pixel is either solid or clear.
      for (let i = 0; i < indices.length; i++) if (data[4 * i + 3] < 128) indices[i] = colors.length
      gif.writeFrame(indices, width, height, {
        palette: [...colors, [0, 0, 0]],
        delay: toTick(start + duration) - toTick(start),
        transparent: isSeeThrough,
        transparentIndex: colors.length,
      })
    },
    async finish() {
      gif.finish()
      return new Blob([gif.bytes()], { type: 'image/gif' })
    },
  }
}
