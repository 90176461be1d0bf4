import { CanvasTexture, LinearFilter, SRGBColorSpace } from 'three'
import { chance } from './site.js'

export const HAZE = '#e8927c'

const [WIDTH, HEIGHT] = [2048, 512]
/** Texels for each unit of the painting. */
const DETAIL = 2
const SUN = { x: 0.893 * WIDTH, y: 0.925 * HEIGHT }

function paintSun(context: CanvasRenderingContext2D): void {
  const reach = 190
  const glow = context.createRadialGradient(SUN.x, SUN.y, 0, SUN.x, SUN.y, reach)
  glow.addColorStop(0.058, '#fffbe6')
  glow.addColorStop(0.066, '#ffdf94dd')
  glow.addColorStop(0.3, '#ffb56a66')
  glow.addColorStop(1, '#ff8f6a00')
  context.fillStyle = glow
  context.fillRect(0, 0, WIDTH, HEIGHT)
}

function paintClouds(context: CanvasRenderingContext2D): void {
  for (let i = 0; i < 150; i++) {
    const altitude = chance(i + 0.2)
    context.fillStyle = altitude < 0.5 ? '#ffc59a30' : '#e0859b22'
    context.beginPath()
    const x = 70 + (WIDTH - 140) * chance(i + 0.1)
    context.ellipse(x, HEIGHT - 35 - 65 * altitude, 20 + 48 * chance(i), 1 + 2 * chance(i + 0.3), 0, 0, 7)
    context.fill()
  }
}

/** The upper half of a sunset sky, from the zenith down to the horizon. */
export function skyTexture(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH * DETAIL,
    height: HEIGHT * DETAIL,
  })
  const context = canvas.getContext('2d')!
  const air = context.createLinearGradient(0, 0, 0, HEIGHT)
  air.addColorStop(0.5, '#15153f')
  air.addColorStop(0.79, '#33307a')
  air.addColorStop(0.87, '#8a4f8f')
  air.addColorStop(0.93, '#ee8d78')
  air.addColorStop(0.98, '#ffc085')
  context.scale(DETAIL, DETAIL)
  context.fillStyle = air
  context.fillRect(0, 0, WIDTH, HEIGHT)
  paintSun(context)
  paintClouds(context)
  return Object.assign(new CanvasTexture(canvas), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: false,
    minFilter: LinearFilter,
  })
}
