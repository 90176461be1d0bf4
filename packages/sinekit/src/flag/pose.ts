import { Vector2, Vector4 } from 'three'
import { toPair } from '../shared/rules.js'
import { AMPLITUDE_PER_WIDTH, FLAG_WIDTH, flagModes, type ResolvedFlagOptions } from './options.js'

/**
 * Everything that fixes a flag's shape. Each field is also a uniform: `startAngle` is `uStartAngle`. The book's two
 * are tagged, so that the build keeps their names.
 */
export class FlagPose {
  /**
   * θ, in radians.
   * @external
   */
  startAngle = 0
  /** @external */
  widthSpan = 0
  heightSpan = 0
  /** A crest is `baseAmplitude + amplitudePerWidth × width` high, so that instances of any width share one pose. */
  baseAmplitude = 0
  amplitudePerWidth = 0
  waveCount = new Vector2()
  /** An index into `flagModes`. */
  modeIndex = 0
  /** The direction that leads away from the pinned edge, or zero. */
  outward = new Vector2()
  /** The UV that lies at the mesh's origin. */
  origin = new Vector2()
  /** The wind's strength, or −1 for none, which gives the book's shape. */
  windLevel = -1
  /** The Bessel terms of the folds at that strength. */
  gather = new Vector4()
}

/** Sets all but the angle, the size and the wind. */
export function setPose(pose: FlagPose, { amplitude, waves, mode, pin, anchor }: ResolvedFlagOptions): void {
  pose.baseAmplitude = amplitude ?? 0
  pose.amplitudePerWidth = amplitude === undefined ? AMPLITUDE_PER_WIDTH : 0
  pose.waveCount.fromArray(toPair(waves))
  pose.modeIndex = flagModes.indexOf(mode)
  const x = +(pin === 'left') - +(pin === 'right')
  const y = +(pin === 'bottom') - +(pin === 'top')
  pose.outward.set(x, y)
  pose.origin.set(0.5, 0.5)
  if (anchor === 'pin') pose.origin.set((1 - x) / 2, x ? 1 : (1 - y) / 2)
}

/** Sets the size. A side that is left out follows `aspect`. */
export function setSize(
  pose: FlagPose,
  { width, height }: { width?: number; height?: number },
  aspect: number,
): void {
  pose.widthSpan = width ?? (height ? height * aspect : FLAG_WIDTH)
  pose.heightSpan = height ?? pose.widthSpan / aspect
}
