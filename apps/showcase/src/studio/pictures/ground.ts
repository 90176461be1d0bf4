import { Color } from 'three'
import { luminanceOf } from './inspect.js'

/** White, deep blue, and a middle blue for a logo that is both black and white. */
const grounds = ['#ffffff', '#1c4794', '#5f8fd6']
/** The contrast ratio at which a shape is plain to see. */
const CLEAR_CONTRAST = 3

/** How well these luminances show against a colour, from 1/3 to 1. */
function legibility(tones: number[], color: string): number {
  const ground = luminanceOf(new Color(color))
  const contrasts = tones.map((tone) => (Math.max(tone, ground) + 0.05) / (Math.min(tone, ground) + 0.05))
  return contrasts.reduce((sum, contrast) => sum + Math.min(1, contrast / CLEAR_CONTRAST), 0) / tones.length
}

/** The colour against which a see-through picture shows best. */
export function groundFor(tones: number[]): string {
  return grounds.toSorted((a, b) => legibility(tones, b) - legibility(tones, a))[0]
}
