import { atan, cos, float, If, length, select, sin, vec2, vec3 } from 'three/tsl'
import { TAU } from '../../../shared/math.js'
import type { Float, Vec2, Vec3 } from '../../../webgpu/nodes.js'
import { Mode } from '../../FlagPose.js'
import { alongPin, amplitudeOf, awayFromPin, sizeOf, type PoseNodes } from '../pinnedCoordinates.tsl.js'
import { FOLDS } from './wind.js'

function clothPoint(
  { waveCount, modeIndex, outward, windLevel, foldTerms }: PoseNodes,
  away: Float,
  along: Float,
  size: Vec2,
  amplitude: Float,
  angle: Float,
): Vec3 {
  const sideways = outward.x.abs()
  const forward = waveCount.x.mul(TAU).add(2.6).toVar()
  const slant = float(modeIndex.equal(Mode.diagonal)).mul(waveCount.y).add(2).toVar()
  const summed = float(modeIndex.equal(Mode.xy))
  const across = summed.mul(waveCount.y).mul(2).toVar()
  const wanted = amplitude.mul(8).mul(windLevel.pow2().add(0.004)).toVar()
  const slack = sideways.mul(windLevel.oneMinus()).mul(slant.mul(1100).add(3500)).div(forward.pow2())
  const limit = vec2(
    forward.mul(1.1).add(float(38).div(forward)).add(slack),
    sideways.mul(-2.2).add(3.2).mul(slant.mul(1.25).add(across)),
  )
  const height = wanted.div(length(vec3(1, limit.div(size).mul(wanted)))).toVar()
  const bend = sin(angle.add(along.mul(3)).sub(away.mul(4))).mul(0.35)
  const phase = angle.add(forward.mul(away.oneMinus())).add(slant.mul(along)).add(bend).toVar()
  const crest = height.mul(away).mul(away.mul(-0.7).add(1.7)).toVar()
  const slope = height.mul(forward.add(1.5)).div(size.x)
  const missing = slope.pow2().mul(away.pow3()).mul(away.mul(0.5).oneMinus()).div(5.1)
  const flank = crest
    .pow2()
    .mul(forward)
    .mul(sin(phase.mul(2)))
    .div(size.x)
    .div(8)
  const x = size.x.mul(away.sub(missing)).add(flank).toVar()
  const y = size.y.mul(along).toVar()
  const flutterPhase = angle.mul(3).sub(forward.mul(away).mul(2.3)).add(along.mul(4))
  const flutter = windLevel.mul(0.13).mul(away.pow4()).mul(sin(flutterPhase))
  const second = summed.mul(0.5).mul(sin(angle.add(across.mul(along))))
  const z = crest.mul(sin(phase).add(flutter).add(second)).toVar()

  const point = vec3(0).toVar()
  If(outward.y.notEqual(0), () => {
    const lift = windLevel.mul(sin(angle).mul(0.07).add(0.5)).toVar()
    const turn = select(outward.y.greaterThan(0), windLevel.oneMinus().mul(Math.PI), lift)
      .add(lift.mul(away).div(2))
      .toVar()
    point.assign(vec3(x.mul(cos(turn)).sub(z.mul(sin(turn))), y, x.mul(sin(turn)).add(z.mul(cos(turn)))))
  }).Else(() => {
    const radius = length(vec2(x, y)).toVar()
    const diagonal = length(size)
    const around = atan(x, y.add(1e-9)).toVar()
    const start = windLevel
      .mul(0.7)
      .add(0.02)
      .mul(sin(angle.sub(radius.div(diagonal))))
      .add(1.1)
      .toVar()
    const fold = start.add(around.mul(FOLDS)).toVar()
    const droop = windLevel.mul(0.18).mul(float(1.1).sub(windLevel)).mul(x.div(diagonal).sub(0.65))
    const sag = droop.oneMinus().add(crest.mul(0.48).mul(cos(phase)).div(diagonal))
    const depth = radius.div(length(vec2(radius, size.x.mul(0.07)))).toVar()
    const spread = foldTerms.x
      .mul(around)
      .mul(sag)
      .add(
        depth
          .pow4()
          .mul(foldTerms.z)
          .mul(sin(fold.mul(2)).sub(sin(start.mul(2)))),
      )
    const side = foldTerms.y
      .mul(cos(start).sub(cos(fold)))
      .add(foldTerms.w.mul(cos(start.mul(3)).sub(cos(fold.mul(3)))))
      .mul(depth)
    point.assign(
      vec3(cos(side).mul(sin(spread)), cos(side).mul(cos(spread)), sin(side))
        .mul(radius)
        .add(vec3(0, 0, z)),
    )
  })
  return point
}

/** The twin of `wind.ts`, whose comments explain it. Call it inside an `Fn`. */
export function windPoint(pose: PoseNodes, uv: Vec2): Vec3 {
  const pinned = vec2(awayFromPin(pose, uv), alongPin(pose, uv)).toVar()
  const size = select(pose.outward.x.notEqual(0), sizeOf(pose), sizeOf(pose).yx).toVar()
  const point = clothPoint(pose, pinned.x, pinned.y, size, amplitudeOf(pose), pose.startAngle)
  const moved = point.sub(vec3(pinned.mul(size), 0))
  const flat = uv.sub(pose.originUv).mul(sizeOf(pose))
  return vec3(flat.add(pose.outward.mul(moved.x)).sub(vec2(0, moved.y)), moved.z)
}
