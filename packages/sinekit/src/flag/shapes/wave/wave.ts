import { lengthOf, TAU } from '../../../math.js'
import { amplitudeOf, isPinned, Mode, type FlagPose } from '../../pose/FlagPose.js'
import type { ClothShape } from '../ClothShape.js'
import { alongPin, awayFromPin, getFlatBounds } from '../pinnedCoordinates.js'

/** The book's three waves, for an amplitude of 1. */
function waveHeight({ startAngle, waveCount, modeIndex }: FlagPose, u: number, v: number): number {
  const alpha = TAU * waveCount.x * u
  const beta = TAU * waveCount.y * v
  if (modeIndex === Mode.diagonal) return Math.sin(startAngle + alpha - beta)
  if (modeIndex === Mode.xy) return Math.sin(startAngle + alpha) + Math.sin(startAngle + TAU / 6 + beta)
  return Math.sin(startAngle + alpha)
}

/** A flat sheet with a wave in z. From a pinned edge, the wave grows and travels outward. */
export const waveShape: ClothShape = {
  getPoint(pose, u, v, target) {
    const away = awayFromPin(pose, u, v)
    const height = isPinned(pose)
      ? away * waveHeight(pose, 1 - away, alongPin(pose, u, v))
      : waveHeight(pose, u, v)
    return target.set(
      (u - pose.originUv.x) * pose.widthSpan,
      (v - pose.originUv.y) * pose.heightSpan,
      amplitudeOf(pose) * height,
    )
  },

  getMaxDistance(pose, du, dv) {
    // A pin may swap the axes, and adds the wave's growth.
    const slope = amplitudeOf(pose) * (TAU * Math.max(pose.waveCount.x, pose.waveCount.y) + 2)
    return du * lengthOf(pose.widthSpan, slope) + dv * lengthOf(pose.heightSpan, slope)
  },

  getBounds(pose, target) {
    getFlatBounds(pose, target)
    target.max.z = amplitudeOf(pose) * (pose.modeIndex === Mode.xy ? 2 : 1)
    target.min.z = -target.max.z
    return target
  },
}
