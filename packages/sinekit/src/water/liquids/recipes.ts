import { cell, wave } from './patterns.js'

/** Caustics: a web that is brightest at its knots, over a fainter one. */
function water(x: number, y: number): number {
  const u = x + 2 * wave(2 * y + x) + wave(5 * y - 2 * x)
  const v = y + 2 * wave(3 * x - y)
  const { gap, distance } = cell(u, v, 17)
  const web = distance / (distance + gap)
  return 1 + 2 * web + (0.5 * distance + 1.5) * web ** 4 + 2 / (1 + cell(v, u, 40).gap) + 0.7 * wave(x + y)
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

/** Streaks wound into whirlpools, under four-pointed stars. */
function portal(x: number, y: number): number {
  const { gap, distance, dx, dy } = cell(x, y, 3)
  // The twist dies away toward a border, so the streaks of two whirlpools meet.
  const angle = Math.atan2(dy, dx) + (gap / (gap + distance)) ** 2 * 7
  const u = x - dx + distance * Math.cos(angle)
  const v = y - dy + distance * Math.sin(angle)
  const streak = 1.2 - Math.abs(wave(2 * v + u + 4 * wave(3 * u)))
  const star = cell(x, y, 17)
  return (
    streak * (2 + 44 / (distance + 4)) +
    (13 * star.luck) / (1 + star.distance + 9 * Math.abs(star.dx * star.dy))
  )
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
      0x002255, 0x003366, 0x004477, 0x115588, 0x116699, 0x2277aa, 0x2288bb, 0x33aacc, 0x66ccdd, 0xaaeeee,
      0xeeffff,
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
      0x000011, 0x110022, 0x220044, 0x331166, 0x442288, 0x6622aa, 0x9933bb, 0xcc44cc, 0xee77dd, 0xffbbee,
      0xffffff,
    ],
  },
} satisfies Record<string, Recipe>
