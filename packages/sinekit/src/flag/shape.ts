import type { Box3, Vector3 } from 'three'
import { TAU } from '../shared/Playhead.js'
import { clothPoint } from './cloth.js'
import type { FlagPose } from './pose.js'

const amplitudeOf = (pose: FlagPose): number => pose.baseAmplitude + pose.amplitudePerWidth * pose.widthSpan

/** Where the point at (u, v) is drawn. This is the reference that the GLSL and TSL twins are tested against. */
export function flagPoint(pose: FlagPose, u: number, v: number, target: Vector3): Vector3 {
  const {
    startAngle: angle,
    widthSpan: width,
    heightSpan: height,
    waveCount,
    modeIndex,
    outward,
    origin,
  } = pose
  const x = (u - origin.x) * width
  const y = (v - origin.y) * height
  let away = 1
  if (outward.x || outward.y) {
    away = 0.5 + outward.x * (u - 0.5) + outward.y * (v - 0.5)
    v = outward.x ? 1 - v : u
    u = 1 - away
  }
  if (pose.windLevel < 0) {
    // The book's three waves.
    const alpha = TAU * waveCount.x * u
    const beta = TAU * waveCount.y * v
    const wave =
      Math.sin(angle + alpha - (modeIndex === 1 ? beta : 0)) +
      (modeIndex === 2 ? Math.sin(angle + TAU / 6 + beta) : 0)
    return target.set(x, y, amplitudeOf(pose) * away * wave)
  }

  const reach = outward.x ? width : height
  const span = outward.x ? height : width
  clothPoint(pose, away, v, reach, span, amplitudeOf(pose), target)
  const out = target.x - away * reach
  return target.set(x + outward.x * out, y + outward.y * out - (target.y - v * span), target.z)
}

/** A box that holds the flag at every angle. */
export function flagBounds(pose: FlagPose, target: Box3): Box3 {
  const { widthSpan: width, heightSpan: height, outward, origin } = pose
  const depth = amplitudeOf(pose) * (pose.modeIndex === 2 ? 2 : 1)
  const { min, max } = target
  min.set(-origin.x * width, -origin.y * height, -depth)
  max.set(min.x + width, min.y + height, depth)
  if (pose.windLevel >= 0) {
    // In any wind, cloth stays within its own reach of the corner or edge that holds it.
    const reach = 1.05 * Math.hypot(outward.x * width, height)
    min.set(min.x - reach / 9, (outward.y > 0 ? min.y : max.y) - reach, -reach / 3)
    max.set(max.x + reach / 9, max.y + reach / 9, outward.x ? reach / 3 : reach)
  }
  return target
}
