import type { Vector3 } from 'three'
import { TAU } from '../../../shared/math.js'
import { amplitudeOf, Mode, type FlagPose } from '../../FlagPose.js'
import type { ClothShape } from '../ClothShape.js'
import { alongPin, awayFromPin, getFlatBounds } from '../pinnedCoordinates.js'

const { sin, cos, hypot } = Math

/** Radians of fold for each radian around the top hoist corner. */
export const FOLDS = 9

function bessel(order: number, x: number): number {
  let sum = 0
  for (let i = 0; i < 16; i++) sum += cos((order * i * TAU) / 16 - x * sin((i * TAU) / 16))
  return sum / 16
}

/** Sets all that depends on the wind's strength alone, once, so that no vertex has to. */
export function setWindLevel(pose: FlagPose, strength: number): void {
  // How far the heading of a fold swings, in radians. Folds would touch at 2.1.
  const swing = 0.3 + 1.68 * (1 - strength) ** 1.25
  pose.windLevel = strength
  pose.foldTerms.set(
    bessel(0, swing),
    (2 * bessel(1, swing)) / FOLDS,
    bessel(2, swing) / FOLDS,
    (2 * bessel(3, swing)) / 3 / FOLDS,
  )
}

/**
 * A point of cloth in the wind, as (from the pin, along the pin, z). `away` and `along` run from 0 to 1 over
 * `reach` and `span` world units. The constants are fitted to give the most motion that keeps every row within
 * 5% of its length, which `cloth.test.ts` checks.
 */
function clothPoint(
  pose: FlagPose,
  away: number,
  along: number,
  reach: number,
  span: number,
  amplitude: number,
  target: Vector3,
): Vector3 {
  const { startAngle: angle, waveCount, modeIndex, outward, windLevel, foldTerms } = pose

  // Ripples. Their height levels off before they get so steep that the cloth would have to stretch.
  const forward = TAU * waveCount.x + 2.6
  const slant = modeIndex === Mode.diagonal ? 2 + waveCount.y : 2
  const across = modeIndex === Mode.xy ? waveCount.y * 2 : 0
  const wanted = amplitude * 8 * (0.004 + windLevel * windLevel)
  // Slack cloth already spends its length on folds, and has less for ripples.
  const limit =
    1.1 * forward + 38 / forward + (outward.x ? ((1 - windLevel) * (3500 + 1100 * slant)) / forward ** 2 : 0)
  const height =
    wanted / hypot(1, wanted * hypot(limit / reach, ((outward.x ? 1 : 3.2) * (1.25 * slant + across)) / span))
  // Crests lean toward the lower fly, and bend as they travel.
  const phase = angle + forward * (1 - away) + slant * along + 0.35 * sin(angle + 3 * along - 4 * away)
  const crest = height * away * (1.7 - 0.7 * away)
  const slope = (height * (forward + 1.5)) / reach
  // What goes into the ripples is missing from the reach: steadily, and a little more on each flank.
  const x =
    reach * (away - (slope * slope * away ** 3 * (1 - 0.5 * away)) / 5.1) +
    (crest * crest * forward * sin(2 * phase)) / reach / 8
  const y = span * along
  const flutter = 0.13 * windLevel * away ** 4 * sin(3 * angle - 2.3 * forward * away + 4 * along)
  const z = crest * (sin(phase) + flutter + (modeIndex === Mode.xy ? 0.5 * sin(angle + across * along) : 0))

  if (outward.y) {
    // A banner swings about its edge, and curls a little. Pinned at the bottom, it falls over when calm.
    const lift = windLevel * (0.5 + 0.07 * sin(angle))
    const turn = (outward.y > 0 ? (TAU / 2) * (1 - windLevel) : lift) + (lift * away) / 2
    return target.set(x * cos(turn) - z * sin(turn), y, x * sin(turn) + z * cos(turn))
  }

  // A flag is a cone about its top hoist corner, so each point keeps its distance from there. The cone's
  // section is a curve whose heading swings as a sine. It keeps its length, and sums to a few Bessel terms.
  const radius = hypot(x, y)
  const diagonal = hypot(reach, span)
  const around = Math.atan2(x, y)
  const start = 1.1 + (0.02 + 0.7 * windLevel) * sin(angle - radius / diagonal)
  const fold = start + FOLDS * around
  // The far cloth sags more than the near, and each ripple lifts it in passing.
  const sag =
    1 - 0.18 * windLevel * (1.1 - windLevel) * (x / diagonal - 0.65) + (0.48 * crest * cos(phase)) / diagonal
  // Close to the corner the folds are finer than the grid, and would cut through each other.
  const depth = radius / hypot(radius, 0.07 * reach)
  const spread = foldTerms.x * around * sag + depth ** 4 * foldTerms.z * (sin(2 * fold) - sin(2 * start))
  const side =
    depth * (foldTerms.y * (cos(start) - cos(fold)) + foldTerms.w * (cos(3 * start) - cos(3 * fold)))
  return target.set(
    radius * cos(side) * sin(spread),
    radius * cos(side) * cos(spread),
    radius * sin(side) + z,
  )
}

/** Pinned cloth that flies, sags and hangs. */
export const windShape: ClothShape = {
  minSegments: 80,

  getPoint(pose, u, v, target) {
    const { widthSpan, heightSpan, outward, originUv } = pose
    const away = awayFromPin(pose, u, v)
    const along = alongPin(pose, u, v)
    const reach = outward.x ? widthSpan : heightSpan
    const span = outward.x ? heightSpan : widthSpan
    clothPoint(pose, away, along, reach, span, amplitudeOf(pose), target)
    const movedAway = target.x - away * reach
    const movedAlong = target.y - along * span
    return target.set(
      (u - originUv.x) * widthSpan + outward.x * movedAway,
      (v - originUv.y) * heightSpan + outward.y * movedAway - movedAlong,
      target.z,
    )
  },

  getBounds(pose, target) {
    const { widthSpan, heightSpan, outward } = pose
    const { min, max } = getFlatBounds(pose, target)
    // In any wind, cloth stays within its own reach of the corner or edge that holds it.
    const reach = 1.05 * Math.hypot(outward.x * widthSpan, heightSpan)
    min.set(min.x - reach / 9, (outward.y > 0 ? min.y : max.y) - reach, -reach / 3)
    max.set(max.x + reach / 9, max.y + reach / 9, outward.x ? reach / 3 : reach)
    return target
  },
}
