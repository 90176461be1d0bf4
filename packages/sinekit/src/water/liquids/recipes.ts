// The seeds and blob counts leave no patch brighter than the rest, because one would mark every tile.
import { MathUtils } from 'three'
import { cell, hash, noise, TILE, wave } from './patterns.js'

/** Six rows of wavelets, which climb `lean` rows across the tile. Each has a thin bright crest over a dark trough. */
function wavelets(x: number, y: number, lean: number, seed: number): number {
  const row = (6 * y + lean * x) / TILE + 0.5 * noise(x, y, 5, 4, seed) + 0.12 * noise(x, y, 10, 8, seed + 1)
  const sinceCrest = row - Math.floor(row)
  const crest = Math.exp(-6 * sinceCrest) + Math.exp(-22 * (1 - sinceCrest))
  const trough = Math.sin(Math.PI * sinceCrest ** 2)
  // Crests come and go along their length. Unbroken, they would look like wood grain.
  const strength = MathUtils.clamp(0.45 + 1.6 * noise(x, y, 5, 7, seed + 2), 0, 0.8)
  return strength * (6.5 * crest - 2 * trough)
}

/** A light chop: two trains of wavelets, which glint where they cross. */
function water(x: number, y: number): number {
  // A crest along the tile's border would look like a seam.
  const v = y + 5
  return 3.7 + wavelets(x, v, 1, 27) + wavelets(x, v, -2, 30) + 0.9 * noise(x, v, 8, 20, 33)
}

/** Plates of rough crust that glow toward the molten cracks between them. */
function lava(x: number, y: number): number {
  const u = x + wave(5 * y - 2 * x)
  const v = y + 2 * wave(3 * x - y)
  const inland = cell(u, v, 13).gap - wave(x + 2 * y) - 1.5
  const { gap, dx, dy } = cell(v, u, 60)
  return inland < 2 ? 8 - 1.5 * inland - gap / 3 : 0.5 + 6 / inland - (dx + dy) / 4 + 1.5 / (1 + gap)
}

/** Bubbles, each a glint, a dome and a shadow, in marbled ooze. */
function slime(x: number, y: number): number {
  const { distance, dx, dy, luck } = cell(x, y, 17)
  const radius = 2.5 + 4 * luck * luck
  if (Math.hypot(dx / radius + 0.3, dy / radius + 0.3) < 0.25) return 10
  if (distance < radius) return 4.5 + 3 * (distance / radius) ** 3 + (1.5 * (dx + dy)) / radius
  if (Math.hypot(dx - 0.5, dy - 0.5) < radius + 1) return 1.5
  return 7 - 4 * Math.abs(wave(2 * y + x + 14 * wave(2 * x) + 8 * wave(3 * y - x) + 2 * distance)) ** 0.7
}

/** Thin glowing threads, where a noise with `blobs` blobs to a side crosses zero. */
function filaments(x: number, y: number, blobs: number, seed: number): number {
  const field = noise(x, y, blobs, blobs, seed) + 0.25 * noise(x, y, 2 * blobs, 2 * blobs, seed + 1)
  return 1 / (1 + 7 * Math.abs(field))
}

/** A nebula: two veils of curling filaments, strewn with stars. */
function portal(x: number, y: number): number {
  const u = x + 6 * noise(x, y, 4, 4, 25)
  const v = y + 6 * noise(x, y, 4, 4, 26)
  const near = filaments(u, v, 5, 27) * (0.85 + 0.5 * noise(x, y, 8, 8, 31))
  const star = hash(0.5 + x + TILE * y) > 0.985 ? 2.5 + 4 * hash(x + 7 * y) : 0
  return 7.5 * near + 3.2 * filaments(u, v, 8, 29) + star - 0.6
}

export interface Recipe {
  /** An index into `palette` for each texel. It may be fractional, and may run past either end. */
  shade(x: number, y: number): number
  /** From dark to bright. */
  palette: readonly number[]
}

export const recipes = {
  water: {
    shade: water,
    palette: [
      0x04264f, 0x06335f, 0x08426f, 0x0a5381, 0x0d6693, 0x137ba5, 0x1f93b7, 0x38adc8, 0x66c9d9, 0xa8e6ea,
      0xf0ffff,
    ],
  },
  lava: {
    shade: lava,
    palette: [
      0x110000, 0x221111, 0x332222, 0x552211, 0x881100, 0xbb2200, 0xdd4400, 0xff6600, 0xff9911, 0xffcc33,
      0xffff99,
    ],
  },
  slime: {
    shade: slime,
    palette: [
      0x001100, 0x112211, 0x113311, 0x224411, 0x225511, 0x337711, 0x449911, 0x66bb11, 0x88dd22, 0xbbff44,
      0xffffbb,
    ],
  },
  portal: {
    shade: portal,
    palette: [
      0x05021a, 0x0d0630, 0x1a0a4a, 0x2c1068, 0x451888, 0x6622aa, 0x9230c4, 0xc244d6, 0xea74e2, 0xffb8f0,
      0xffffff,
    ],
  },
} satisfies Record<string, Recipe>
