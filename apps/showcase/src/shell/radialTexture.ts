import { CanvasTexture, SRGBColorSpace } from 'three'

/** A round gradient through evenly spaced CSS colours, from the centre out. */
export function radialTexture(...colors: string[]): CanvasTexture {
  const radius = 128
  const canvas = Object.assign(document.createElement('canvas'), { width: 2 * radius, height: 2 * radius })
  const context = canvas.getContext('2d')!
  const gradient = context.createRadialGradient(radius, radius, 0, radius, radius, radius)
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color))
  context.fillStyle = gradient
  context.fillRect(0, 0, canvas.width, canvas.height)
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}
