import { Color, SRGBColorSpace } from 'three'

/** The kit's limit, in pixels. */
const LONGEST_SIDE = 16384
const SAMPLE_SIDE = 48
/** A picture with less than this share see-through only has soft or rounded edges. */
const CLEAR_SHARE = 0.02

const WHAT_WORKS = 'Use a PNG, JPEG, WebP, GIF, AVIF or SVG.'

const unreadable = (name: string): string => `${name} is not a picture, or it is damaged. ${WHAT_WORKS}`

/** The luminances of a picture's solid parts, or none if it has no see-through ones. */
function tonesOf(image: HTMLImageElement): number[] {
  const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext('2d')!
  context.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE)
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE)
  const tones: number[] = []
  const color = new Color()
  let clear = 0
  for (let at = 0; at < data.length; at += 4) {
    const [r, g, b, alpha] = Array.from(data.subarray(at, at + 4), (byte) => byte / 255)
    if (alpha < 0.5) clear++
    // Thin lines are faint at this size, and count too.
    if (alpha > 0.1) tones.push(luminanceOf(color.setRGB(r, g, b, SRGBColorSpace)))
  }
  return clear > CLEAR_SHARE * SAMPLE_SIDE ** 2 ? tones : []
}

export const luminanceOf = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** Resolves to the tones of a see-through picture. Throws a message for the user if the file cannot be worn. */
export async function inspect(file: File): Promise<number[]> {
  if (file.size === 0) throw Error(`${file.name} is empty. ${WHAT_WORKS}`)
  const image = new Image()
  try {
    // Unlike `decode`, this gives the size of a huge picture without unpacking it.
    await new Promise((resolve, reject) => {
      image.onload = resolve
      image.onerror = () => reject(Error(unreadable(file.name)))
      image.src = URL.createObjectURL(file)
    })
    const { naturalWidth: width, naturalHeight: height } = image
    if (file.type === 'image/svg+xml') return tonesOf(image)
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw Error(
        `${file.name} is too large: ${width} × ${height} pixels. Use a picture of at most ${LONGEST_SIDE} a side.`,
      )
    }
    // An <img> shows a file that is cut short, but the kit needs a bitmap.
    const bitmap = await createImageBitmap(file).catch(() => Promise.reject(Error(unreadable(file.name))))
    bitmap.close()
    return tonesOf(image)
  } finally {
    URL.revokeObjectURL(image.src)
  }
}
