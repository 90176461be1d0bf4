// The twin of `wind.ts` and `wind.glsl.ts`, whose comments explain it. `place` is (x, y), and `size` is (reach, span).
import { atan, cos, exp, float, length, Loop, max, min, mix, select, sin, tan, vec2, vec3 } from 'three/tsl'
import { TAU } from '../../../math.js'
import type { Float, Vec2, Vec3 } from '../../../webgpu/nodes.js'
import { AMPLITUDE_PER_WIDTH } from '../../flagOptions.js'
import { Mode } from '../../pose/FlagPose.js'
import { alongPin, amplitudeOf, awayFromPin, sizeOf, type PoseNodes } from '../pinnedCoordinates.tsl.js'
import { BANNER_STILLNESS, STEPS } from './wind.js'

function motionOf(pose: PoseNodes): Float {
  const share = amplitudeOf(pose).div(pose.widthSpan.mul(AMPLITUDE_PER_WIDTH))
  return share.mul(1.75).div(share.add(0.75))
}

const liftedOf = ({ sag }: PoseNodes): Float =>
  max(
    0,
    sag
      .abs()
      .div(TAU / 4)
      .oneMinus(),
  )

const bannerShareOf = ({ outward, sag }: PoseNodes): Float => max(0, outward.y.negate()).mul(cos(sag).pow2())

function smallSine(x: Float): Float {
  const square = x.mul(x)
  return x.mul(
    [72, 42, 20, 6].reduce((rest: Float, divisor) => square.div(divisor).mul(rest).oneMinus(), float(1)),
  )
}

const smallCosine = (x: Float): Float => smallSine(x.div(2)).pow2().mul(2).oneMinus()

function conePoint(pose: PoseNodes, place: Vec2, size: Vec2): Vec3 {
  const { startAngle: time, waveCount } = pose
  const diagonal = length(size).toVar()
  const away = place.x.div(size.x).toVar()
  const lifted = liftedOf(pose).toVar()
  const steepness = max(0, tan(min(1.55, lifted.mul(TAU / 4)))).toVar()
  const apex = diagonal.mul(steepness.mul(steepness.sqrt()).mul(0.075).add(1e-4)).toVar()
  const radius = length(place.add(vec2(0, apex))).toVar()
  const around = atan(place.x, place.y.add(apex)).toVar()
  const widest = atan(size.x, apex).toVar()

  const motion = motionOf(pose).mul(bannerShareOf(pose).mul(BANNER_STILLNESS).oneMinus()).toVar()
  const wind = mix(pose.windStrength, pose.windStrengthAtFly, away).toVar()
  const slow = motion.mul(wind.mul(wind.mul(0.6).oneMinus()).add(0.015)).toVar()
  const middle = motion.mul(wind).mul(wind.mul(0.16).add(0.58)).toVar()
  const fast = motion.mul(0.42).mul(wind.pow3()).toVar()
  const flutter = motion.mul(0.75).mul(wind.pow2()).toVar()
  const slack = length(vec2(lifted.oneMinus().mul(0.235), lifted))
    .oneMinus()
    .toVar()
  const wanted = slack.mul(4).mul(slack.mul(0.17).add(1).pow2())
  const folds = max(0, wanted.sub(slow.pow2().add(middle.pow2()).mul(0.45)))
    .sqrt()
    .toVar()
  const breath = sin(time.sub(radius.sub(apex).mul(1.5).div(diagonal)))
  const foldPhase = motion.mul(wind.mul(0.7).add(0.03)).mul(breath).add(0.3).toVar()
  const wavenumber = waveCount.x.mul(14).div(waveCount.x.add(4.5)).add(5).toVar()
  const extraTwist = float(pose.modeIndex.equal(Mode.diagonal)).mul(min(waveCount.y, 3)).mul(0.3)
  const twist = place.y.div(size.x).mul(extraTwist.add(0.9)).toVar()

  /** A wave that runs `turns` times a cycle. */
  const wave = (turns: number, distance: Float, twisting: number, phase: number): Float =>
    sin(time.mul(turns).sub(wavenumber.mul(distance)).add(twist.mul(twisting)).add(phase))

  const spread = float(0).toVar()
  const side = float(0).toVar()
  // The default name is taken by the loop that calls this.
  Loop({ start: 0, end: STEPS, type: 'int', name: 'j' } as never, (indices) => {
    const share = float((indices as unknown as { j: Float }).j)
      .add(0.5)
      .div(STEPS)
    const onCone = share.mul(around).div(widest).toVar()
    const onRow = share.mul(away).toVar()
    const travel = mix(onCone, onRow, 0.15).toVar()
    const growth = travel.mul(0.7).add(0.3)
    const heading = folds
      .mul(sin(foldPhase.sub(onCone.mul(13))))
      .add(slow.mul(growth).mul(wave(1, travel.mul(0.5), 1, 1)))
      .add(middle.mul(growth).mul(wave(2, travel, 1, 0)))
      .add(fast.mul(travel).mul(wave(3, travel.mul(1.5), -2.2, 2)))
      .add(flutter.mul(onRow.pow3()).mul(wave(5, onRow.mul(1.7), 4.5, 0)))
      .toVar()
    const sideStep = sin(heading).mul(around).div(STEPS).toVar()
    const latitude = side.add(sideStep.div(2))
    spread.addAssign(cos(heading).mul(around).div(STEPS).mul(latitude.pow2().mul(0.5).add(1)))
    side.addAssign(sideStep)
  })
  side.mulAssign(radius.div(length(vec2(radius, size.x.mul(0.05)))))
  const inPlane = vec2(smallSine(spread), smallCosine(spread)).mul(smallCosine(side))
  return vec3(inPlane, smallSine(side))
    .mul(radius)
    .sub(vec3(0, apex, 0))
}

function pleats(pose: PoseNodes, place: Vec2, size: Vec2): Vec3 {
  const away = place.x.div(size.x)
  const shorter = min(size.x, size.y)
  const horizontal = liftedOf(pose).pow4().pow2()
  const banner = bannerShareOf(pose).toVar()
  const loose = horizontal.mul(pose.windStrength.oneMinus().pow2()).mul(away).mul(float(2).sub(away))
  const slope = mix(loose, exp(away.mul(-4)).oneMinus().mul(0.9), banner).mul(0.55)
  const wavenumber = banner.mul(9).add(14).div(shorter)
  const fromMiddle = place.y.sub(size.y.div(2))
  const across = wavenumber.mul(fromMiddle).toVar()
  const stir = banner.mul(motionOf(pose)).mul(max(0, pose.windStrength).sqrt()).toVar()
  const sway = stir
    .mul(away)
    .mul(1.5)
    .mul(sin(pose.startAngle.add(across.mul(0.31)).sub(away.mul(2.6))))
  const puff = stir.mul(sin(pose.startAngle.mul(2).sub(across.mul(0.57)).sub(away.mul(3.4))))
  const fill = banner
    .mul(sin(across.mul(0.43).add(2)))
    .add(puff)
    .mul(0.3)
    .add(1)
  const unevenness = sin(wavenumber.mul(place.y).mul(0.37).add(1)).mul(0.9)
  const phase = across
    .add(unevenness)
    .add(away.mul(0.6))
    .add(sway)
    .sub(banner.mul(across).mul(away).mul(0.12))
  const drawnIn = slope.pow2().div(-4).mul(fromMiddle).mul(shorter).div(size.y)

  const angle = pose.waveCount.y.mul(TAU).add(2)
  const height = motionOf(pose).mul(0.25).mul(pose.windStrength).mul(away).mul(shorter).div(angle)
  const crossWave = height.mul(sin(pose.startAngle.mul(2).add(angle.mul(place.y).div(size.y))))
  const isSum = float(pose.modeIndex.equal(Mode.xy))
  return vec3(0, drawnIn, slope.div(wavenumber).mul(cos(phase).add(1)).mul(fill).add(crossWave.mul(isSum)))
}

function restOnFloor({ floorDepth }: PoseNodes, span: Float, point: Vec3): Vec3 {
  const softness = floorDepth.sub(span).clamp(span.mul(1e-4), span.mul(0.1))
  const depth = max(0, point.y.sub(max(floorDepth.sub(softness), span)))
  const laidOut = depth.sub(softness.mul(exp(depth.negate().div(softness)).oneMinus()))
  return point.add(vec3(laidOut, laidOut.negate(), 0))
}

/** Call it inside an `Fn`. */
export function windPoint(pose: PoseNodes, uv: Vec2): Vec3 {
  const { stretch } = pose
  const widthSpan = pose.widthSpan.mul(stretch.x).toVar()
  const heightSpan = pose.heightSpan.mul(stretch.y).toVar()
  return evenPoint({ ...pose, widthSpan, heightSpan, floorDepth: pose.floorDepth.mul(stretch.y) }, uv).div(
    vec3(stretch, 1),
  )
}

function evenPoint(pose: PoseNodes, uv: Vec2): Vec3 {
  const { outward, windStrength } = pose
  const isSidePin = outward.x.abs()
  const size = mix(sizeOf(pose).yx, sizeOf(pose), isSidePin).toVar()
  const place = vec2(awayFromPin(pose, uv), alongPin(pose, uv)).mul(size).toVar()

  const fromApexEnd = (y: Float): Float => select(pose.sag.lessThan(0), size.y.sub(y), y)
  const cone = conePoint(pose, vec2(place.x, fromApexEnd(place.y)).toVar(), size).toVar()
  const pleated = vec3(cone.x, fromApexEnd(cone.y), cone.z)
    .add(pleats(pose, place, size))
    .toVar()
  const point = restOnFloor(pose, size.y, pleated).toVar()

  const swing = windStrength.mul(windStrength.mul(-0.36).add(0.55)).add(0.006)
  const sway = motionOf(pose)
    .mul(swing)
    .mul(sin(pose.startAngle.add(2.2)))
  const turn = pose.turn.add(sway.mul(mix(float(0.5), float(1), isSidePin))).toVar()
  const moved = vec2(point.x.mul(cos(turn)).sub(point.z.mul(sin(turn))), point.y)
    .sub(place)
    .toVar()
  const offset = mix(
    vec2(moved.y, outward.y.mul(moved.x)),
    vec2(outward.x.mul(moved.x), moved.y.negate()),
    isSidePin,
  )
  return vec3(
    uv.sub(pose.originUv).mul(sizeOf(pose)).add(offset),
    point.x.mul(sin(turn)).add(point.z.mul(cos(turn))),
  )
}
