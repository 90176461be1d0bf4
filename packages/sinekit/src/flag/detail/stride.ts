import { MathUtils, type Vector2Like } from 'three'
import { AMPLITUDE_PER_WIDTH } from '../flagOptions.js'
import { amplitudeOf, type FlagPose } from '../pose/FlagPose.js'

/** The coarsest level of detail draws one in this many lines of the grid. */
export const MAX_STRIDE = 20

/** They were chosen by comparing pictures. */
const FULL_DETAIL_PIXELS = { wave: 500, flying: 900, hanging: 280 }
const FLYING_WIND = { from: 0.3, to: 0.7 }

/**
 * The pixels along a flag at which it needs every line of its default grid.
 *
 * @param windStrength Left out for a flag that is in no wind. Hanging folds are finer than flying waves.
 */
export function fullDetailPixelsOf(pose: FlagPose, windStrength: number | undefined): number {
  const { wave, flying, hanging } = FULL_DETAIL_PIXELS
  return windStrength === undefined
    ? wave / Math.max(1, amplitudeOf(pose) / (AMPLITUDE_PER_WIDTH * pose.widthSpan))
    : MathUtils.lerp(hanging, flying, MathUtils.smoothstep(windStrength, FLYING_WIND.from, FLYING_WIND.to))
}

/**
 * One in how many lines of its default grid a flag needs, when its longer side spans `pixels`. A cell's error falls with
 * the square of its size, so the cells needed grow with the root of the pixels.
 */
export const strideFor = (pixels: number, fullDetailPixels: number): number =>
  MathUtils.clamp(Math.floor(Math.sqrt(fullDetailPixels / pixels)) || 1, 1, MAX_STRIDE)

/** The triangles of a grid of which one in `stride` lines is drawn. */
export const trianglesAt = (segments: Vector2Like, stride: number): number =>
  2 * Math.ceil(segments.x / stride) * Math.ceil(segments.y / stride)
