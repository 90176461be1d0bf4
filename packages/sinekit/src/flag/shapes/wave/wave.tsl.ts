// The twin of `wave.ts`.
import { cos, float, select, sin, vec2, vec3 } from 'three/tsl'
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

function heightSlopes({ startAngle, waveCount, modeIndex }: PoseNodes, uv: Vec2): Vec2 {
  const rates = waveCount.mul(TAU)
  const angles = rates.mul(uv)
  const isDiagonal = float(modeIndex.equal(Mode.diagonal))
  const first = cos(startAngle.add(angles.x).sub(isDiagonal.mul(angles.y)))
  const second = cos(startAngle.add(TAU / 6).add(angles.y)).mul(float(modeIndex.equal(Mode.xy)))
  return rates.mul(vec2(first, second.sub(isDiagonal.mul(first))))
}

/** The twin of `flagWaveSlopes`. Call it inside an `Fn`. */
export function waveSlopes(pose: PoseNodes, uv: Vec2): Vec2 {
  const { outward } = pose
  const away = awayFromPin(pose, uv).toVar()
  const waveUv = vec2(away.oneMinus(), alongPin(pose, uv)).toVar()
  const slopes = heightSlopes(pose, waveUv).mul(away).toVar()
  const along = vec2(outward.y.abs(), outward.x.abs().negate())
  const pinned = outward.mul(waveHeight(pose, waveUv).sub(slopes.x)).add(along.mul(slopes.y))
  return pinned.add(heightSlopes(pose, uv).mul(outward.dot(outward).oneMinus())).mul(amplitudeOf(pose))
}
