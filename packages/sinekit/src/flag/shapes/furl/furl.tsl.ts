// The twin of `furl.ts`, whose comments explain it.
import { atan, cos, float, max, sin, vec2, vec3 } from 'three/tsl'
import { TAU } from '../../../math.js'
import type { Float, Vec2, Vec3 } from '../../../webgpu/nodes.js'
import { sizeOf, type PoseNodes } from '../pinnedCoordinates.tsl.js'
import { CORE_RADIUS, LAYER, STEADYING } from './furl.js'

const radiusOf = (share: Float): Float =>
  max(0, share)
    .mul(LAYER / Math.PI)
    .add(CORE_RADIUS ** 2)
    .sqrt()

/** Call it inside an `Fn`. */
export function furledPoint(
  shapePoint: (pose: PoseNodes, uv: Vec2) => Vec3,
  pose: PoseNodes,
  uv: Vec2,
): Vec3 {
  const { outward, furl, stretch } = pose
  const away = outward.sub(vec2(0, outward.dot(outward).oneMinus())).toVar()
  const rolled = max(0, away.dot(uv.sub(0.5)).sub(0.5).add(furl))
    .mul(float(furl.greaterThan(0)))
    .toVar()
  const point = shapePoint(pose, uv.sub(away.mul(rolled)).toVar()).toVar()

  const span = away.abs().dot(sizeOf(pose).mul(stretch)).toVar()
  const pin = vec2(0.5).sub(away.div(2)).sub(pose.originUv).mul(sizeOf(pose))
  const tilt = atan(
    point.z.add(1e-20),
    point.xy.sub(pin).mul(stretch).dot(away).add(span.mul(STEADYING)),
  ).toVar()
  const outer = radiusOf(furl).toVar()
  const radius = radiusOf(furl.sub(rolled)).toVar()
  const angle = tilt.add(outer.sub(radius).mul(TAU / LAYER)).toVar()
  const ahead = radius.mul(sin(angle)).sub(outer.mul(sin(tilt)))
  const inFront = outer.mul(cos(tilt)).sub(radius.mul(cos(angle)))
  return point.add(vec3(away.mul(ahead).div(stretch), inFront).mul(span))
}
