import { Matrix3, Matrix4, Vector3 } from 'three'
import { onAxis } from '../../options/optionTypes.js'
import {
  AMPLITUDE_PER_WIDTH,
  FLAG_WIDTH,
  type FlagGravity,
  type FlagPin,
  type FlagValues,
} from '../flagOptions.js'
import { isPinned, Mode, pinLayouts, Shape, type FlagPose } from './FlagPose.js'
import type { PoleMount } from '../pole/poleOptions.js'
import { shapeOf } from './flagVertex.js'
import type { RestShape } from './RestShape.js'

/** Normals are measured over about one cell of the default grid. A finer step would magnify a GPU's sine error. */
const NORMAL_STEPS_PER_WAVE = 40
const MIN_WAVES_FOR_STEP = 2

const upright = new Matrix3()

/** What holds a flag, and blows on it, besides its own options. */
export interface Holding {
  /** That of its pole, if it has one. */
  mount: PoleMount | undefined
  gravity: FlagGravity
  hasTrail: boolean
  /** Whether any entry of a list has a `wind`. */
  hasOwnWind: boolean
}

export const unheld: Readonly<Holding> = {
  mount: undefined,
  gravity: 'local',
  hasTrail: false,
  hasOwnWind: false,
}

/** A pole insists on its pin, and `wind` implies one on the left. */
export function pinOf(values: FlagValues, { mount, hasOwnWind }: Holding): FlagPin {
  if (mount) return mount === 'crossbar' ? 'top' : 'left'
  // Cloth that is tied at points is laid out as a banner is.
  if (typeof values.pin === 'object') return 'top'
  return values.pin ?? (values.wind !== undefined || hasOwnWind ? 'left' : 'none')
}

/** Sets all that follows from the options and the geometry, but for the size. */
export function setLayout(pose: FlagPose, values: FlagValues, rest: RestShape, holding: Holding): void {
  const { amplitude, waves } = values
  const { outward, anchor } = pinLayouts[pinOf(values, holding)]
  const onPole = holding.mount !== undefined
  const atPin = onPole || values.anchor === 'pin'
  pose.modeIndex = Mode[values.mode]
  pose.baseAmplitude = amplitude ?? 0
  pose.amplitudePerWidth = amplitude === undefined ? AMPLITUDE_PER_WIDTH : 0
  pose.waveCount.set(onAxis(waves, 0), onAxis(waves, 1))
  const mostWaves = Math.max(MIN_WAVES_FOR_STEP, pose.waveCount.x, pose.waveCount.y)
  pose.normalStep = shapeOf(pose).normalStep ?? 1 / (NORMAL_STEPS_PER_WAVE * mostWaves)
  pose.outward.copy(outward)
  pose.furl = values.furl ?? 0
  pose.hasWall = Number(values.wall && !onPole)
  pose.originUv.copy(atPin ? anchor : rest.originUv)
  pose.planeOffset = atPin ? 0 : rest.planeOffset
  pose.geometryToCloth = rest.geometryToCloth
  pose.restSize = rest.size
  // A pole stands the cloth upright, whichever way its geometry lies.
  pose.clothAxes = onPole ? upright : rest.clothAxes
}

/** The aspect of cloth that holds a picture of this aspect exactly, with `padding` all round. */
export function paddedAspect(aspect: number, padding = 0): number {
  const longerSide = Math.max(aspect, 1 / aspect) * (1 - 2 * padding) + 2 * padding
  return padding === 0 ? aspect : aspect >= 1 ? longerSide : 1 / longerSide
}

/** A side that is left out follows `aspect`. With both left out, the flag is `naturalWidth` wide. */
export function setSize(
  pose: FlagPose,
  { width, height }: FlagValues,
  aspect: number,
  naturalWidth = FLAG_WIDTH,
): void {
  pose.widthSpan = width ?? (height === undefined ? naturalWidth : height * aspect)
  pose.heightSpan = height ?? pose.widthSpan / aspect
}

/** With no wind at all or no pin, the shape is the book's. */
export function setWind(pose: FlagPose, strength: number | undefined, strengthAtFly = strength): void {
  pose.shapeIndex = strength === undefined || !isPinned(pose) ? Shape.Wave : Shape.Wind
  pose.windStrength = strength ?? 0
  pose.windStrengthAtFly = strengthAtFly ?? 0
}

const clothToWorld = new Matrix4()
const scale = new Vector3()

/** Sets `stretch` from the flag's world matrix. Returns true if that changes it. */
export function setStretch({ clothAxes, stretch }: FlagPose, matrixWorld: Matrix4): boolean {
  scale.setFromMatrixScale(clothToWorld.setFromMatrix3(clothAxes).premultiply(matrixWorld))
  const isUsable = scale.x > 0 && scale.y > 0 && scale.z > 0
  const x = isUsable ? scale.x / scale.z : 1
  const y = isUsable ? scale.y / scale.z : 1
  // Turning a flag changes these by rounding alone.
  if (Math.abs(x / stretch.x - 1) + Math.abs(y / stretch.y - 1) < 1e-9) return false
  stretch.set(x, y)
  return true
}
