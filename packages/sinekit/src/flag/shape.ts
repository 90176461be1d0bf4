import type { Box3, Vector3 } from 'three'
import type { FlagPose } from './pose.js'

export const TAU = 2 * Math.PI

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
  return target.setZ(amplitudeOf(pose) * away * wave(pose, 1 - away, along))
}

/** A box that holds the flag at every angle. */
export function flagBounds(pose: FlagPose, target: Box3): Box3 {
  const { widthSpan: width, heightSpan: height, origin } = pose
  const depth = amplitudeOf(pose) * (pose.mode === 2 ? 2 : 1)
  target.min.set(-origin.x * width, -origin.y * height, -depth)
  target.max.set((1 - origin.x) * width, (1 - origin.y) * height, depth)
  return target
}
