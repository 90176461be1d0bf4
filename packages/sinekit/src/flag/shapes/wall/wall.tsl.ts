// The twin of `wall.ts`, whose comments explain it.
import { float, mix, vec2, vec3 } from 'three/tsl'
import { amplitudeOf, awayFromPin, type PointFunction } from '../pinnedCoordinates.tsl.js'

export const againstWall =
  (flagPoint: PointFunction): PointFunction =>
  (pose, uv) => {
    const point = flagPoint(pose, uv).toVar()
    const cushion = amplitudeOf(pose).mul(mix(float(1), awayFromPin(pose, uv), pose.outward.length()))
    return vec3(point.xy, point.z.add(vec2(point.z, cushion).length()).div(2))
  }
