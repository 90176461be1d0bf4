import type { Page } from 'playwright'

export type Rgb = [number, number, number]

export const MAGENTA: Rgb = [255, 0, 255]
export const GREEN: Rgb = [0, 255, 0]
export const CYAN: Rgb = [0, 255, 255]
/** The field of the flag studio's first sample. */
export const CRIMSON: Rgb = [194, 36, 47]

/** A PNG's RGBA bytes, at 96 × 64. */
export function decode(page: Page, png: Buffer): Promise<number[]> {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
    const context = new OffscreenCanvas(96, 64).getContext('2d', { willReadFrequently: true })!
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 96, 64)
    return [...context.getImageData(0, 0, 96, 64).data]
  }, png.toString('base64'))
}

/** What the canvas shows, without anything that lies over it. */
export async function look(page: Page): Promise<number[]> {
  const clip = (await page.locator('canvas').boundingBox())!
  const style = 'body { visibility: hidden } canvas { visibility: visible }'
  return decode(page, await page.screenshot({ clip, style }))
}

/** The share of pixels that have this colour, give or take some shading. */
export function shareOf(pixels: number[], color: Rgb): number {
  let count = 0
  for (let i = 0; i < pixels.length; i += 4)
    count += +color.every((value, c) => Math.abs(pixels[i + c] - value) < 50)
  return count / (pixels.length / 4)
}

/** The mean difference of two pictures' bytes. */
export const difference = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length

export async function plainPng(page: Page, color: Rgb, size = [40, 30]): Promise<Buffer> {
  const bytes = await page.evaluate(
    async ({ fill, size: [width, height] }) => {
      const context = new OffscreenCanvas(width, height).getContext('2d')!
      context.fillStyle = fill
      context.fillRect(0, 0, width, height)
      return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())]
    },
    { fill: `rgb(${color})`, size },
  )
  return Buffer.from(bytes)
}
