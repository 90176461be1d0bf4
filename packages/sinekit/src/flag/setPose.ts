import { Matrix3 } from 'three'
import { onAxis } from '../shared/optionTypes.js'
import { AMPLITUDE_PER_WIDTH, FLAG_WIDTH, type FlagPin, type FlagValues } from './flagOptions.js'
import { Mode, pinLayouts, Shape, type FlagPose } from './FlagPose.js'
import type { RestShape } from './RestShape.js'
import { setWindLevel } from './shapes/wind/wind.js'

/** Normals are measured over about one cell of the default grid. A finer step would magnify a GPU's sine error. */
const NORMAL_STEPS_PER_WAVE = 40
const MIN_WAVES_FOR_STEP = 2

const upright = new Matrix3()

/** `wind` implies a pin on the left, and a pole insists on one. */
export function pinOf(values: FlagValues, onPole: boolean): FlagPin {
  if (onPole) return 'left'
  return values.pin ?? (values.wind === undefined ? 'none' : 'left')
}

/** Sets all that follows from the options and the geometry, but for the size. */
export function setLayout(pose: FlagPose, values: FlagValues, rest: RestShape, onPole: boolean): void {
  const { amplitude, waves } = values
  const { outward, anchor } = pinLayouts[pinOf(values, onPole)]
  const atPin = onPole || values.anchor === 'pin'
  pose.modeIndex = Mode[values.mode]
  pose.baseAmplitude = amplitude ?? 0
  pose.amplitudePerWidth = amplitude === undefined ? AMPLITUDE_PER_WIDTH : 0
  pose.waveCount.set(onAxis(waves, 0), onAxis(waves, 1))
  pose.normalStep =
    1 / (NORMAL_STEPS_PER_WAVE * Math.max(MIN_WAVES_FOR_STEP, pose.waveCount.x, pose.waveCount.y))
  pose.outward.copy(outward)
  pose.originUv.copy(atPin ? anchor : rest.originUv)
  pose.planeOffset = atPin ? 0 : rest.planeOffset
  pose.geometryToCloth = rest.geometryToCloth
  pose.restSize = rest.size
  // A pole stands the cloth upright, whichever way its geometry lies.
  pose.clothAxes = onPole ? upright : rest.clothAxes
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

/** With no wind at all, or nothing to hold the cloth, the shape is the book's. */
export function setWind(pose: FlagPose, level: number | undefined, pinned: boolean): void {
  if (level === undefined || !pinned) {
    pose.shapeIndex = Shape.Wave
  } else if (pose.shapeIndex !== Shape.Wind || level !== pose.windLevel) {
    pose.shapeIndex = Shape.Wind
    setWindLevel(pose, level)
  }
}
