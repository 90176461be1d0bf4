import { Vector2, Vector4 } from 'three'
import { toPair } from '../shared/rules.js'
import {
  AMPLITUDE_PER_WIDTH,
  FLAG_WIDTH,
  flagModes,
  type FlagPin,
  type ResolvedFlagOptions,
} from './options.js'

/** Everything that fixes a flag's shape. Each field is also a uniform: `startAngle` is `uStartAngle`. */
export class FlagPose {
  /** θ, in radians. */
  startAngle = 0
  widthSpan = 0
  heightSpan = 0
  /** A crest is `amplitude + amplitudePerWidth × width` high, so that instances of any width share one pose. */
  amplitude = 0
  amplitudePerWidth = 0
  waves = new Vector2()
  /** An index into `flagModes`. */
  mode = 0
  /** The direction that leads away from the pinned edge, or zero. */
  pin = new Vector2()
  /** The UV that lies at the mesh's origin. */
  origin = new Vector2()
  /** The wind's strength, or −1 for none, which gives the book's shape. */
  wind = -1
  /** The Bessel terms of the folds at that strength. */
  gather = new Vector4()
}

const pinDirections: Record<FlagPin, [number, number]> = {
  none: [0, 0],
  left: [1, 0],
  right: [-1, 0],
  top: [0, -1],
  bottom: [0, 1],
}

/** Sets all but the angle, the size and the wind. */
export function setPose(pose: FlagPose, { amplitude, waves, mode, pin, anchor }: ResolvedFlagOptions): void {
  pose.amplitude = amplitude ?? 0
  pose.amplitudePerWidth = amplitude === undefined ? AMPLITUDE_PER_WIDTH : 0
  pose.waves.fromArray(toPair(waves))
  pose.mode = flagModes.indexOf(mode)
  const [x, y] = pinDirections[pin]
  pose.pin.set(x, y)
  if (anchor === 'pin') pose.origin.set((1 - x) / 2, x ? 1 : (1 - y) / 2)
  else pose.origin.set(0.5, 0.5)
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
