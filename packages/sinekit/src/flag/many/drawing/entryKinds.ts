// An entry's kind is its scale and its own wind, both rounded. From afar, entries of one kind have
// the same detail at the same depth, so whole groups of them are decided at once.
import { MathUtils } from 'three'

/** An entry that is skipped, or whose placement is not finite. */
export const HIDDEN_KIND = 0

/** Scales go up by √2 a step, and this step is a scale of 1. */
const UNIT_SCALE_STEP = 128
const WIND_STEPS = 4
const KINDS_PER_SCALE = WIND_STEPS + 2

/** @param ownWind Negative for the shared wind. */
export function kindOf(scale: number, ownWind: number): number {
  const scaleStep = MathUtils.clamp(
    Math.round(2 * Math.log2(scale)) + UNIT_SCALE_STEP,
    1,
    3 * UNIT_SCALE_STEP,
  )
  return scaleStep * KINDS_PER_SCALE + (ownWind < 0 ? 0 : 1 + Math.floor(ownWind * WIND_STEPS))
}

const scales = Array.from(
  { length: 3 * UNIT_SCALE_STEP + 1 },
  (_, step) => 2 ** ((step - UNIT_SCALE_STEP) / 2),
)

export const scaleOfKind = (kind: number): number => scales[Math.floor(kind / KINDS_PER_SCALE)]

export const ownWindOfKind = (kind: number): number => ((kind % KINDS_PER_SCALE) - 1) / WIND_STEPS
