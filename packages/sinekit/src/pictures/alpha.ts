import type { Texels } from './texels.js'

/** How a picture must be drawn: as it is, with an alpha test at one half, or blended. */
export type AlphaMode = 'opaque' | 'cutout' | 'translucent'

/** Alpha up to this counts as none, and from `SOLID` up as full. Lossy files are off by a little. */
const CLEAR = 2
const SOLID = 250
const ALPHA_TEST = 128
/** Anti-aliasing reaches this many texels from the solid shape that it softens. */
const EDGE_WIDTH = 2
/** The share of the visible texels that must be translucent for the picture to be. */
const TRANSLUCENT_SHARE = 0.005

const strength: Record<AlphaMode, number> = { opaque: 0, cutout: 1, translucent: 2 }

/** The mode that draws both pictures properly. */
export const strongerAlphaMode = (a: AlphaMode, b: AlphaMode): AlphaMode =>
  strength[a] >= strength[b] ? a : b

/** Whether any texel is less than fully opaque. */
export function hasAlpha({ data }: Texels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < 255) return true
  return false
}

function isNearSolid({ data, width, height }: Texels, x: number, y: number): boolean {
  const right = Math.min(width - 1, x + EDGE_WIDTH)
  const bottom = Math.min(height - 1, y + EDGE_WIDTH)
  for (let row = Math.max(0, y - EDGE_WIDTH); row <= bottom; row++) {
    for (let column = Math.max(0, x - EDGE_WIDTH); column <= right; column++) {
      if (data[(row * width + column) * 4 + 3] >= SOLID) return true
    }
  }
  return false
}

/**
 * Partial alpha beside a solid texel is anti-aliasing, and needs no blending. Where two shapes meet it stays
 * above one half, so such a seam is not a hole either.
 */
export function alphaModeOf(texels: Texels): AlphaMode {
  if (!hasAlpha(texels)) return 'opaque'
  const { data, width, height } = texels
  // In a picture this small every texel is near every other, and each is meant to be seen.
  const hasEdges = Math.max(width, height) > 8 * EDGE_WIDTH
  const enough = TRANSLUCENT_SHARE * width * height
  let visible = 0
  let translucent = 0
  let hasHoles = false
  for (let y = 0; y < height && translucent <= enough; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = data[(y * width + x) * 4 + 3]
      if (alpha < ALPHA_TEST) hasHoles = true
      if (alpha <= CLEAR) continue
      visible++
      if (alpha < SOLID && !(hasEdges && isNearSolid(texels, x, y))) translucent++
    }
  }
  if (translucent > TRANSLUCENT_SHARE * visible) return 'translucent'
  return hasHoles ? 'cutout' : 'opaque'
}
