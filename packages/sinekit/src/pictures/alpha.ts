import { resample } from './resample.js'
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
/** Far away, a picture is about this many pixels wide. The tip of a pennant may fade there, but not much more. */
const FAR_SIDE = 24
const FAR_TRANSLUCENT_SHARE = 0.05

const strength: Record<AlphaMode, number> = { opaque: 0, cutout: 1, translucent: 2 }

/** The mode that draws both pictures properly. */
export const strongerAlphaMode = (a: AlphaMode, b: AlphaMode): AlphaMode =>
  strength[a] >= strength[b] ? a : b

export function hasAlphaBelow({ data }: Texels, limit: number): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < limit) return true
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

/** Whether more than `share` of the visible texels have partial alpha that is no anti-aliasing of a solid shape. */
function isTranslucent(texels: Texels, share: number): boolean {
  const { data, width, height } = texels
  // In a picture this small every texel is near every other, and each is meant to be seen.
  const hasEdges = Math.max(width, height) > 8 * EDGE_WIDTH
  let visible = 0
  let translucent = 0
  for (let y = 0; y < height && translucent <= share * width * height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = data[(y * width + x) * 4 + 3]
      if (alpha <= CLEAR) continue
      visible++
      if (alpha < SOLID && !(hasEdges && isNearSolid(texels, x, y))) translucent++
    }
  }
  return translucent > share * visible
}

export function alphaModeOf(texels: Texels): AlphaMode {
  if (!hasAlphaBelow(texels, SOLID)) return 'opaque'
  if (isTranslucent(texels, TRANSLUCENT_SHARE)) return 'translucent'
  // The seam where two shapes meet stays above one half.
  if (!hasAlphaBelow(texels, ALPHA_TEST)) return 'opaque'
  // Mipmaps turn thin lines into partial alpha, which an alpha test would cut away.
  const far = resample(texels, Math.min(FAR_SIDE, texels.width), Math.min(FAR_SIDE, texels.height))
  return isTranslucent(far, FAR_TRANSLUCENT_SHARE) ? 'translucent' : 'cutout'
}
