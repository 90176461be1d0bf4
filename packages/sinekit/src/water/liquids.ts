import type { Texels } from '../image/texels.js'
import { TAU } from '../shared/Playhead.js'
import { check, oneOf } from '../shared/rules.js'

export const liquids = ['water', 'lava', 'slime', 'portal'] as const
export type Liquid = (typeof liquids)[number]

/** A sine with one period to the tile. Built from it, a picture has no seam. */
const wave = (texels: number): number => Math.sin((TAU * texels) / 64)

/** The shortest way across a tile whose edges join. */
const shortest = (offset: number): number => offset - 64 * Math.round(offset / 64)

/** A repeatable random number from 0 to 1. */
const hash = (n: number): number => Math.abs(Math.sin(n) * 4375) % 1

/**
 * Scatters `count` sites over the tile and finds the nearest. Returns `[gap, distance, dx, dy, luck]`: how
 * much further the next site is (0 on a border), the distance and offset from this one, and its random number.
 */
function cell(x: number, y: number, count: number): number[] {
  let nearest = [64]
  let next = 64
  for (let site = 1; site <= count; site++) {
    // These strides spread any number of sites evenly.
    const dx = shortest(x - Math.round(site * 48.3 + 8 * hash(site)))
    const dy = shortest(y - Math.round(site * 36.5 + 8 * hash(site * 3)))
    const distance = Math.hypot(dx, dy)
    if (distance < nearest[0]) {
      next = nearest[0]
      nearest = [distance, dx, dy, hash(site * 7)]
    } else if (distance < next) next = distance
  }
  return [next - nearest[0], ...nearest]
}

/** Caustics: a web that is brightest at its knots, over a fainter one. */
function water(x: number, y: number): number {
  const u = x + 2 * wave(2 * y + x) + wave(5 * y - 2 * x)
  const v = y + 2 * wave(3 * x - y)
  const [gap, distance] = cell(u, v, 17)
  const web = distance / (distance + gap)
  return 1 + 2 * web + (0.5 * distance + 1.5) * web ** 4 + 2 / (1 + cell(v, u, 40)[0]) + 0.7 * wave(x + y)
}

/** Plates of rough crust that glow toward the molten cracks between them. */
function lava(x: number, y: number): number {
  const u = x + wave(5 * y - 2 * x)
  const v = y + 2 * wave(3 * x - y)
  const inland = cell(u, v, 13)[0] - wave(x + 2 * y) - 1.5
  const [gap, , dx, dy] = cell(v, u, 60)
  return inland < 2 ? 8 - 1.5 * inland - gap / 3 : 0.5 + 6 / inland - (dx + dy) / 4 + 1.5 / (1 + gap)
}

/** Bubbles, each a glint, a dome and a shadow, in marbled ooze. */
function slime(x: number, y: number): number {
  const [, distance, dx, dy, luck] = cell(x, y, 17)
  const radius = 2.5 + 4 * luck * luck
  if (Math.hypot(dx / radius + 0.3, dy / radius + 0.3) < 0.25) return 10
  if (distance < radius) return 4.5 + 3 * (distance / radius) ** 3 + (1.5 * (dx + dy)) / radius
  if (Math.hypot(dx - 0.5, dy - 0.5) < radius + 1) return 1.5
  return 7 - 4 * Math.abs(wave(2 * y + x + 14 * wave(2 * x) + 8 * wave(3 * y - x) + 2 * distance)) ** 0.7
}

/** Streaks wound into whirlpools, under four-pointed stars. */
function portal(x: number, y: number): number {
  const [gap, distance, dx, dy] = cell(x, y, 3)
  // The twist dies away toward a border, so the streaks of two whirlpools meet.
  const angle = Math.atan2(dy, dx) + (gap / (gap + distance)) ** 2 * 7
  const u = x - dx + distance * Math.cos(angle)
  const v = y - dy + distance * Math.sin(angle)
  const streak = 1.2 - Math.abs(wave(2 * v + u + 4 * wave(3 * u)))
  const [, toStar, starX, starY, luck] = cell(x, y, 17)
  return streak * (2 + 44 / (distance + 4)) + (13 * luck) / (1 + toStar + 9 * Math.abs(starX * starY))
}

/** Each liquid's shade, from 0 to 10, and the colour of each shade as three hex digits. */
const recipes = {
  water: [water, '02503604715816927a28b3ac6cdaeeeff'],
  lava: [lava, '100211322521810b20d40f60f91fc3ff9'],
  slime: [slime, '0101211312412513714916b18d2bf4ffb'],
  portal: [portal, '00110220431642862a93bc4ce7dfbefff'],
} as const

export function paintLiquid(name: Liquid): Texels {
  const [shade, palette] = recipes[name]
  const data = new Uint8Array(64 * 64 * 4)
  for (let i = 0; i < 64 * 64; i++) {
    // A little grain breaks up the bands between shades.
    const level = Math.max(0, Math.min(10, Math.floor(shade(i % 64, i >> 6) + 0.7 * hash(i))))
    for (let channel = 0; channel < 4; channel++)
      data[4 * i + channel] = channel < 3 ? 17 * parseInt(palette[3 * level + channel], 16) : 255
  }
  return { data, width: 64, height: 64 }
}

/** Paints a built-in liquid: 64 × 64, opaque, seamless and the same every time. */
export function createLiquid(name: Liquid): Texels {
  check('createLiquid', 'name', name, oneOf(liquids))
  return paintLiquid(name)
}
