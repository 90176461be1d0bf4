import type { Page } from 'playwright'

interface Gif {
  width: number
  height: number
  seconds: number
  repeats: string
  /** RGBA bytes at 96 × 64. */
  frames: number[][]
}

/** A GIF as the browser's own decoder reads it. */
export async function decodeGif(page: Page, bytes: Buffer): Promise<Gif> {
  const json = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
    const decoder = new ImageDecoder({ data, type: 'image/gif' })
    await Promise.all([decoder.tracks.ready, decoder.completed])
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack!
    const context = new OffscreenCanvas(96, 64).getContext('2d', { willReadFrequently: true })!
    const gif = { width: 0, height: 0, seconds: 0, repeats: `${repetitionCount}`, frames: [] as number[][] }
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex })
      context.clearRect(0, 0, 96, 64)
      context.drawImage(image, 0, 0, 96, 64)
      gif.frames.push([...context.getImageData(0, 0, 96, 64).data])
      gif.seconds += image.duration! / 1e6
      Object.assign(gif, { width: image.displayWidth, height: image.displayHeight })
      image.close()
    }
    return JSON.stringify(gif)
  }, bytes.toString('base64'))
  return JSON.parse(json)
}
