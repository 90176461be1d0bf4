import { MathUtils } from 'three'
import type { Texels } from '../../pictures/texels.js'
import { oneOf, requireValue } from '../../options/optionTypes.js'
import { hash, TILE } from './patterns.js'
import { recipes } from './recipes.js'

export const liquids = ['water', 'lava', 'slime', 'portal'] as const
export type Liquid = (typeof liquids)[number]

/** Paints a built-in liquid: 64 × 64, opaque, seamless and the same every time. */
export function createLiquid(name: Liquid): Texels {
  const { shade, palette } = recipes[requireValue('createLiquid', 'name', name, oneOf(liquids))]
  const data = new Uint8Array(TILE * TILE * 4)
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const texel = y * TILE + x
      // A little grain breaks up the bands between shades.
      const level = Math.floor(shade(x, y) + 0.7 * hash(texel))
      const color = palette[MathUtils.clamp(level, 0, palette.length - 1)]
      data.set([color >> 16, (color >> 8) & 0xff, color & 0xff, 0xff], texel * 4)
    }
  }
  return { data, width: TILE, height: TILE }
}

const painted = new Map<Liquid, Texels>()

/** The one copy of a liquid that all surfaces share. */
export function sharedLiquid(name: Liquid): Texels {
  if (!painted.has(name)) painted.set(name, createLiquid(name))
  return painted.get(name)!
}
