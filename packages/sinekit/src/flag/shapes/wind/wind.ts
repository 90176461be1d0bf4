import { MathUtils, Vector3 } from 'three'
import { lengthOf, TAU } from '../../../math.js'
import { AMPLITUDE_PER_WIDTH } from '../../flagOptions.js'
import { amplitudeOf, Mode, FlagPose } from '../../pose/FlagPose.js'
import type { ClothShape } from '../ClothShape.js'
import { alongPin, awayFromPin, getFlatBounds } from '../pinnedCoordinates.js'

// Cloth in the wind is a cone. Its apex lies on the line of the pinned edge, and its section is a curve on the unit
// sphere whose heading swings as a sum of sines. However far that swings, a cone neither stretches nor shrinks.
// Hanging cloth has its apex at the top of the edge. As it lifts, the apex moves away and the cone nears a cylinder.
// Every wave runs a whole number of times a cycle, so the motion loops. The numbers were chosen by eye.

const { sin, cos, sqrt, abs, min, max } = Math

/** The steps in which a section is summed. */
export const STEPS = 16

/** How strongly the cloth moves: 1 at the default amplitude, and levelling off toward 1.75. */
function motionOf(pose: FlagPose): number {
  const share = amplitudeOf(pose) / (AMPLITUDE_PER_WIDTH * pose.widthSpan)
  return (1.75 * share) / (share + 0.75)
}

/** At most how many times its length a thread is drawn where it twists most. This was fitted over random poses. */
function maxStrainOf(pose: FlagPose): number {
  const waves = pose.waveCount.x
  return 1.6 + motionOf(pose) ** 2 * (1.5 + (1.2 * waves) / (waves + 4.5))
}

/** Folds that fall from a horizontal edge stiffen cloth, so the waves that cross them lose this share. */
export const BANNER_STILLNESS = 0.7

/** 1 for cloth that hangs from a horizontal top edge, and 0 for any other pin. */
const bannerShareOf = ({ outward, sag }: FlagPose): number => (outward.y < 0 ? cos(sag) ** 2 : 0)

/** Sets `target` to a point of the cone: x away from the pinned edge, y along it from the apex's end, and z. */
function getConePoint(
  pose: FlagPose,
  x: number,
  y: number,
  reach: number,
  span: number,
  target: Vector3,
): void {
  const { startAngle: time, waveCount } = pose
  const diagonal = lengthOf(reach, span)
  const away = x / reach
  const lifted = 1 - abs(pose.sag) / (TAU / 4)
  const apex = diagonal * (0.075 * Math.tan(min(1.55, (lifted * TAU) / 4)) ** 1.5 + 1e-4)
  const radius = lengthOf(x, y + apex)
  const around = Math.atan2(x, y + apex)
  const widest = Math.atan2(reach, apex)

  // How far each wave swings the heading, in radians. Stronger wind favours the faster ones.
  const motion = motionOf(pose) * (1 - BANNER_STILLNESS * bannerShareOf(pose))
  const wind = MathUtils.lerp(pose.windStrength, pose.windStrengthAtFly, away)
  const slow = motion * (0.015 + wind * (1 - 0.6 * wind))
  const middle = motion * wind * (0.58 + 0.16 * wind)
  const fast = motion * 0.42 * wind ** 3
  const flutter = motion * 0.75 * wind ** 2
  // Standing folds take up the slack that the waves leave. They gather the cone until it points where it is pulled.
  const slack = 1 - lengthOf(0.235 * (1 - lifted), lifted)
  const folds = sqrt(max(0, 4 * slack * (1 + 0.17 * slack) ** 2 - 0.45 * (slow ** 2 + middle ** 2)))
  const foldPhase = 0.3 + motion * (0.03 + 0.7 * wind) * sin(time - (1.5 * (radius - apex)) / diagonal)
  const wavenumber = 5 + (14 * waveCount.x) / (waveCount.x + 4.5)
  // Crests lean a little more than the cone's own lines, which twists the cloth.
  const twist = (y / reach) * (0.9 + (pose.modeIndex === Mode.diagonal ? 0.3 * min(waveCount.y, 3) : 0))

  let spread = 0
  let side = 0
  for (let i = 0; i < STEPS; i++) {
    const share = (i + 0.5) / STEPS
    const onCone = (share * around) / widest
    const onRow = share * away
    const travel = MathUtils.lerp(onCone, onRow, 0.15)
    const growth = 0.3 + 0.7 * travel
    const heading =
      folds * sin(foldPhase - 13 * onCone) +
      slow * growth * sin(time - 0.5 * wavenumber * travel + twist + 1) +
      middle * growth * sin(2 * time - wavenumber * travel + twist) +
      fast * travel * sin(3 * time - 1.5 * wavenumber * travel - 2.2 * twist + 2) +
      flutter * onRow ** 3 * sin(5 * time - 1.7 * wavenumber * onRow + 4.5 * twist)
    const sideStep = (sin(heading) * around) / STEPS
    // Circles of latitude are shorter away from the equator.
    spread += ((cos(heading) * around) / STEPS) * (1 + 0.5 * (side + sideStep / 2) ** 2)
    side += sideStep
  }
  // Close to the apex the folds are finer than the grid, and would cut through each other.
  side *= radius / lengthOf(radius, 0.05 * reach)
  target.set(radius * cos(side) * sin(spread), radius * cos(side) * cos(spread) - apex, radius * sin(side))
}

/** Adds what runs along the pinned edge: the pleats of cloth that hangs from a horizontal one, and mode xy's wave. */
function addPleats(pose: FlagPose, x: number, y: number, reach: number, span: number, target: Vector3): void {
  const away = x / reach
  const horizontal = (1 - abs(pose.sag) / (TAU / 4)) ** 8
  const banner = bannerShareOf(pose)
  const loose = horizontal * (1 - pose.windStrength) ** 2 * away * (2 - away)
  // A banner's folds start close under its edge, and outlast any wind.
  const slope = 0.55 * MathUtils.lerp(loose, 0.9 * (1 - Math.exp(-4 * away)), banner)
  const wavenumber = (14 + 9 * banner) / min(reach, span)
  const across = wavenumber * (y - span / 2)
  // The wind sways them from side to side, and puffs that run down the cloth fill some more than others.
  const stir = banner * motionOf(pose) * sqrt(max(0, pose.windStrength))
  const sway = 1.5 * stir * away * sin(pose.startAngle + 0.31 * across - 2.6 * away)
  const fill =
    1 +
    0.3 * banner * sin(0.43 * across + 2) +
    0.3 * stir * sin(2 * pose.startAngle - 0.57 * across - 3.4 * away)
  const phase =
    across + 0.9 * sin(0.37 * wavenumber * y + 1) + 0.6 * away + sway - 0.12 * banner * across * away
  // They stand out to the front alone, clear of a mast behind, and draw the sides in.
  target.z += (slope / wavenumber) * (1 + cos(phase)) * fill
  target.y -= ((slope * slope) / 4) * (y - span / 2) * (min(reach, span) / span)

  if (pose.modeIndex !== Mode.xy) return
  const angle = TAU * pose.waveCount.y + 2
  const height = (0.25 * motionOf(pose) * pose.windStrength * away * min(reach, span)) / angle
  target.z += height * sin(2 * pose.startAngle + (angle * y) / span)
}

/** Lays what would hang below the pole's foot out along the ground. */
function restOnFloor({ floorDepth }: FlagPose, span: number, target: Vector3): void {
  const softness = MathUtils.clamp(floorDepth - span, 1e-4 * span, 0.1 * span)
  const start = max(floorDepth - softness, span)
  const depth = target.y - start
  if (depth <= 0) return
  const sunk = softness * (1 - Math.exp(-depth / softness))
  target.y = start + sunk
  target.x += depth - sunk
}

const evenShape: Required<Omit<ClothShape, 'normalStep' | 'getMaxDistance'>> = {
  getPoint(pose, u, v, target) {
    const { widthSpan, heightSpan, outward, originUv, windStrength } = pose
    const isSidePin = outward.x !== 0
    const reach = isSidePin ? widthSpan : heightSpan
    const span = isSidePin ? heightSpan : widthSpan
    const x = awayFromPin(pose, u, v) * reach
    const y = alongPin(pose, u, v) * span

    // The apex is at whichever end of the edge the cloth is pulled away from.
    const isReversed = pose.sag < 0
    getConePoint(pose, x, isReversed ? span - y : y, reach, span, target)
    if (isReversed) target.y = span - target.y
    addPleats(pose, x, y, reach, span, target)
    restOnFloor(pose, span, target)

    const sway =
      motionOf(pose) * (0.006 + windStrength * (0.55 - 0.36 * windStrength)) * sin(pose.startAngle + 2.2)
    const turn = pose.turn + (isSidePin ? sway : sway / 2)
    const movedAway = target.x * cos(turn) - target.z * sin(turn) - x
    const movedAlong = target.y - y
    return target.set(
      (u - originUv.x) * widthSpan + (isSidePin ? outward.x * movedAway : movedAlong),
      (v - originUv.y) * heightSpan + (isSidePin ? -movedAlong : outward.y * movedAway),
      target.x * sin(turn) + target.z * cos(turn),
    )
  },

  getBounds(pose, target) {
    const { widthSpan, heightSpan, outward, sag } = pose
    const { min: low, max: high } = getFlatBounds(pose, target)
    const isSidePin = outward.x !== 0
    const reach = 1.06 * (isSidePin ? widthSpan : heightSpan)
    const span = isSidePin ? heightSpan : widthSpan
    // Every point stays within its own distance of each end of the pinned edge.
    const overhang = lengthOf(reach, 1.02 * span) - span
    const margin = 0.12 * reach
    const beyondStart = sag < 0 ? overhang : margin
    const beyondEnd = sag > 0 ? overhang : margin
    const trailing = pose.floorDepth < span + overhang ? overhang / 2 : 0
    const behind = abs(pose.turn) > 0.8 ? reach : margin

    const farSide = reach + trailing - (isSidePin ? widthSpan : heightSpan)
    const grow = (toward: number): number => (toward > 0 ? farSide : behind)
    if (isSidePin) {
      low.set(low.x - grow(-outward.x), low.y - max(margin, beyondEnd), 0)
      high.set(high.x + grow(outward.x), high.y + max(margin, beyondStart), 0)
    } else {
      low.set(low.x - max(margin, beyondStart), low.y - grow(-outward.y), 0)
      high.set(high.x + max(margin, beyondEnd), high.y + grow(outward.y), 0)
    }
    low.z = -reach * min(1, 0.4 + 0.25 * motionOf(pose) + 0.4 * abs(sag))
    high.z = isSidePin && pose.turn === 0 ? -low.z : reach
    if (pose.turn < 0) low.z = -reach
    return target
  },

  getReach({ widthSpan, heightSpan, outward, originUv }, target) {
    const isSidePin = outward.x !== 0
    // From the middle of the pinned edge.
    target.center.set(
      (0.5 - outward.x / 2 - originUv.x) * widthSpan,
      (0.5 - outward.y / 2 - originUv.y) * heightSpan,
      0,
    )
    target.radius = 1.3 * (isSidePin ? widthSpan : heightSpan) + 0.55 * (isSidePin ? heightSpan : widthSpan)
    return target
  },
}

const stretched = new FlagPose()
const unstretch = new Vector3()

/** The pose with the proportions that it has in the world. `unstretch` then leads back. */
function toWorldProportions(pose: FlagPose): FlagPose {
  const { x, y } = pose.stretch
  unstretch.set(1 / x, 1 / y, 1)
  if (x === 1 && y === 1) return pose
  stretched.copy(pose)
  stretched.widthSpan *= x
  stretched.heightSpan *= y
  stretched.floorDepth *= y
  return stretched
}

/** Pinned cloth that flies, sags and hangs. It keeps its lengths under an uneven scale too. */
export const windShape: ClothShape = {
  getPoint: (pose, u, v, target) =>
    evenShape.getPoint(toWorldProportions(pose), u, v, target).multiply(unstretch),

  getMaxDistance(pose, du, dv) {
    const even = toWorldProportions(pose)
    return (
      maxStrainOf(even) *
      lengthOf(du * even.widthSpan, dv * even.heightSpan) *
      max(unstretch.x, unstretch.y, 1)
    )
  },

  getBounds(pose, target) {
    evenShape.getBounds(toWorldProportions(pose), target)
    target.min.multiply(unstretch)
    target.max.multiply(unstretch)
    return target
  },

  getReach(pose, target) {
    evenShape.getReach(toWorldProportions(pose), target).center.multiply(unstretch)
    target.radius *= max(unstretch.x, unstretch.y, 1)
    return target
  },
}
