import type { Box3, Vector3 } from 'three'
import { TAU } from '../shared/Playhead.js'
import { clothPoint } from './cloth.js'
import type { FlagPose } from './pose.js'

const amplitudeOf = (pose: FlagPose): number => pose.amplitude + pose.amplitudePerWidth * pose.widthSpan

/** The book's three waves, from −1 to 1, or −2 to 2 in mode xy. */
function wave({ startAngle, waves, mode }: FlagPose, u: number, v: number): number {
  const alpha = TAU * waves.x * u
  const beta = TAU * waves.y * v
  if (mode === 1) return Math.sin(startAngle + alpha - beta)
  return Math.sin(startAngle + alpha) + (mode === 2 ? Math.sin(startAngle + TAU / 6 + beta) : 0)
}

/** Where the point at (u, v) is drawn. This is the reference that the GLSL and TSL twins are tested against. */
export function flagPoint(pose: FlagPose, u: number, v: number, target: Vector3): Vector3 {
  const { widthSpan: width, heightSpan: height, pin, origin } = pose
  target.set((u - origin.x) * width, (v - origin.y) * height, 0)
  if (!pin.x && !pin.y) return target.setZ(amplitudeOf(pose) * wave(pose, u, v))
  const away = 0.5 + pin.x * (u - 0.5) + pin.y * (v - 0.5)
  const along = pin.x ? 1 - v : u
  if (pose.wind < 0) return target.setZ(amplitudeOf(pose) * away * wave(pose, 1 - away, along))

  const { x, y } = target
  const [reach, span] = pin.x ? [width, height] : [height, width]
  clothPoint(pose, away, along, reach, span, amplitudeOf(pose), target)
  const [out, down] = [target.x - away * reach, target.y - along * span]
  return target.set(x + pin.x * out, y + pin.y * out - down, target.z)
}

/** A box that holds the flag at every angle. */
export function flagBounds(pose: FlagPose, target: Box3): Box3 {
  const { widthSpan: width, heightSpan: height, pin, origin } = pose
  const depth = amplitudeOf(pose) * (pose.mode === 2 ? 2 : 1)
  target.min.set(-origin.x * width, -origin.y * height, -depth)
  target.max.set((1 - origin.x) * width, (1 - origin.y) * height, depth)
  if (pose.wind < 0) return target
  // In any wind, cloth stays within its own reach of the corner or edge that holds it.
  const { min, max } = target
  const reach = 1.05 * (pin.x ? Math.hypot(width, height) : height)
  min.set(min.x - reach / 9, (pin.y > 0 ? min.y : max.y) - reach, -reach / 3)
  max.set(max.x + reach / 9, max.y + reach / 9, pin.x ? reach / 3 : reach)
  return target
}
