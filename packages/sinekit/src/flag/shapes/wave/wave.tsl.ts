// The twin of `wave.ts`.
import { float, select, sin, vec2, vec3 } from 'three/tsl'
import { TAU } from '../../../math.js'
import type { Float, Vec2, Vec3 } from '../../../webgpu/nodes.js'
import { Mode } from '../../pose/FlagPose.js'
import { alongPin, amplitudeOf, awayFromPin, sizeOf, type PoseNodes } from '../pinnedCoordinates.tsl.js'

function waveHeight({ startAngle, waveCount, modeIndex }: PoseNodes, uv: Vec2): Float {
  const alpha = waveCount.x.mul(uv.x).mul(TAU)
  const beta = waveCount.y.mul(uv.y).mul(TAU)
  const isDiagonal = float(modeIndex.equal(Mode.diagonal))
  const isSum = float(modeIndex.equal(Mode.xy))
  return sin(startAngle.add(alpha).sub(isDiagonal.mul(beta))).add(
    isSum.mul(sin(startAngle.add(TAU / 6).add(beta))),
  )
}

/** Call it inside an `Fn`. */
export function wavePoint(pose: PoseNodes, uv: Vec2): Vec3 {
  const isPinned = pose.outward.dot(pose.outward).greaterThan(0)
  const away = awayFromPin(pose, uv).toVar()
  const along = alongPin(pose, uv).toVar()
  const waveUv = select(isPinned, vec2(away.oneMinus(), along), uv).toVar()
  const growth = select(isPinned, away, float(1)).toVar()
  return vec3(
    uv.sub(pose.originUv).mul(sizeOf(pose)),
    amplitudeOf(pose).mul(growth).mul(waveHeight(pose, waveUv)),
  )
}
