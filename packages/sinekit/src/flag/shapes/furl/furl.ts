// One transform for every shape. Past the line where the roll starts, the cloth follows a spiral in front of it.
// `furl.glsl.ts` and `furl.tsl.ts` are its twins.
import { Box3, Vector2, Vector3 } from 'three'
import { TAU } from '../../../math.js'
import { amplitudeOf, type FlagPose, isPinned } from '../../pose/FlagPose.js'
import type { ClothShape } from '../ClothShape.js'
import { getFlatBounds } from '../pinnedCoordinates.js'

/** As shares of the cloth's length from its pin: the radius of the roll's core, and the room for each layer. */
export const CORE_RADIUS = 0.02
export const LAYER = 0.003
/** Keeps the roll's tilt steady while little cloth hangs from the pin, likewise. */
export const STEADYING = 0.15

const away = new Vector2()
const onward = new Vector3()
const scale = new Vector3()
const box = new Box3()

/** With no pin, it rolls up toward its top. */
const getAway = (pose: FlagPose): Vector2 => (isPinned(pose) ? away.copy(pose.outward) : away.set(0, -1))

const lengthFromPin = ({ widthSpan, heightSpan, stretch, outward }: FlagPose): number =>
  outward.x !== 0 ? widthSpan * stretch.x : heightSpan * stretch.y

/** The radius of a roll that holds this share of the cloth. */
const radiusOf = (share: number): number =>
  Math.sqrt(CORE_RADIUS ** 2 + (LAYER * Math.max(0, share)) / Math.PI)

/** The roll's diameter, in cloth space. */
export const rollSizeOf = (pose: FlagPose): number =>
  pose.furl > 0
    ? (2 * radiusOf(pose.furl) * lengthFromPin(pose)) / Math.min(1, pose.stretch.x, pose.stretch.y)
    : 0

export function getFurledPoint(
  shape: ClothShape,
  pose: FlagPose,
  u: number,
  v: number,
  target: Vector3,
): Vector3 {
  const { x, y } = getAway(pose)
  const fromPin = 0.5 + x * (u - 0.5) + y * (v - 0.5)
  const rolled = pose.furl > 0 ? Math.max(0, fromPin - (1 - pose.furl)) : 0
  shape.getPoint(pose, u - x * rolled, v - y * rolled, target)
  if (rolled === 0) return target

  // The roll carries on the way that the cloth has come from its pin. That needs no second point of the shape.
  const length = lengthFromPin(pose)
  const pinX = (0.5 - x / 2 - pose.originUv.x) * pose.widthSpan
  const pinY = (0.5 - y / 2 - pose.originUv.y) * pose.heightSpan
  scale.set(pose.stretch.x, pose.stretch.y, 1)
  onward.set(target.x - pinX, target.y - pinY, target.z).multiply(scale)
  const tilt = Math.atan2(onward.z, onward.x * x + onward.y * y + STEADYING * length)

  const outer = radiusOf(pose.furl)
  const radius = radiusOf(pose.furl - rolled)
  const angle = tilt + (TAU * (outer - radius)) / LAYER
  const ahead = length * (radius * Math.sin(angle) - outer * Math.sin(tilt))
  const inFront = length * (outer * Math.cos(tilt) - radius * Math.cos(angle))
  return target.add(onward.set(x * ahead, y * ahead, inFront).divide(scale))
}

/** Fits the bounds of the whole shape, in `target`, to what is left of it. */
export function furlBounds(shape: ClothShape, pose: FlagPose, target: Box3): Box3 {
  if (!(pose.furl > 0)) return target
  const rollSize = rollSizeOf(pose)
  target.expandByScalar(rollSize)
  // Simulated cloth, which brings its own shape, may hang from points.
  if ('shape' in pose) return target.intersect(sampleBounds(shape, pose, box).expandByScalar(rollSize / 2))

  // What still hangs stays within its own length of the pinned edge, but for the book's wave.
  const { x, y } = getAway(pose)
  const { min, max } = getFlatBounds(pose, box)
  if (x !== 0) min.x = max.x = x > 0 ? min.x : max.x
  else min.y = max.y = y > 0 ? min.y : max.y
  const hanging = (1.1 * (1 - pose.furl) * lengthFromPin(pose)) / Math.min(1, pose.stretch.x, pose.stretch.y)
  return target.intersect(box.expandByScalar(hanging + rollSize + 2 * amplitudeOf(pose)))
}

const SAMPLES = 24
const sample = new Vector3()

function sampleBounds(shape: ClothShape, pose: FlagPose, target: Box3): Box3 {
  target.makeEmpty()
  for (let row = 0; row <= SAMPLES; row++) {
    for (let column = 0; column <= SAMPLES; column++) {
      target.expandByPoint(getFurledPoint(shape, pose, column / SAMPLES, row / SAMPLES, sample))
    }
  }
  return target
}
