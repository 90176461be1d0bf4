import { QuakeWaterTexture } from 'sinekit/core'
import { Color, SRGBColorSpace, type DataTexture } from 'three'
import { Refusal } from '../Refusal.js'

const SAMPLE_SIDE = 48
/** A picture with less than this share see-through only has soft or rounded edges. */
const CLEAR_SHARE = 0.02

const WHAT_WORKS = 'Use a PNG, JPEG, WebP, GIF, AVIF or SVG.'

/** The kit's own words are for developers, and name a URL that the user has never seen. */
function refusalFor({ name }: File, { message }: Error): Refusal {
  const [, size, limit] = /too large: .*?(\d+ × \d+).* to (\d+)/.exec(message) ?? []
  return new Refusal(
    size
      ? `${name} is too large: ${size} pixels. Use a picture of at most ${limit} a side.`
      : `${name} is not a picture, or it is damaged. ${WHAT_WORKS}`,
  )
}

/** A small copy as RGBA bytes. The kit reads the file, as water with no waves, so the studio takes just what it takes. */
async function sample(file: File): Promise<ArrayLike<number>> {
  const map = URL.createObjectURL(file)
  const water = new QuakeWaterTexture()
  try {
    await new Promise<void>((resolve, reject) => {
      water.set({
        map,
        resolution: SAMPLE_SIDE,
        amplitude: 0,
        onError: (error) => reject(refusalFor(file, error)),
      })
      water.onInvalidate = resolve
    })
    return (water.snapshot() as DataTexture).image.data!
  } finally {
    water.dispose()
    URL.revokeObjectURL(map)
  }
}

export const luminanceOf = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** The luminances of a picture's solid parts, or none if it has no see-through ones. Refuses a file that cannot be worn. */
export async function inspect(file: File): Promise<number[]> {
  if (file.size === 0) throw new Refusal(`${file.name} is empty. ${WHAT_WORKS}`)
  const data = await sample(file)
  const tones: number[] = []
  const color = new Color()
  let clear = 0
  for (let at = 0; at < data.length; at += 4) {
    const [r, g, b, alpha] = [0, 1, 2, 3].map((channel) => data[at + channel] / 255)
    if (alpha < 0.5) clear++
    // Thin lines are faint at this size, and count too.
    if (alpha > 0.1) tones.push(luminanceOf(color.setRGB(r, g, b, SRGBColorSpace)))
  }
  return clear > (CLEAR_SHARE * data.length) / 4 ? tones : []
}
