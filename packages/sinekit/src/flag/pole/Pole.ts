import type { Object3D } from 'three'
import type { FlagState } from '../FlagState.js'
import type { Hang } from '../wind/hang.js'
import type { MountValues } from './poleOptions.js'

/** The wind that a flag feels on its pole, and how it hangs there. */
export interface Pull extends Hang {
  windStrength: number | undefined
  windStrengthAtFly: number | undefined
  floorDepth: number
}

/** A `FlagpoleGroup`, as its flags know it. The pole has all the code, so a flag with no pole ships none of it. */
export interface Pole extends Object3D {
  readonly options: { values: MountValues }
  /** The flag's top above the foot, and the whole mast's, as of the last matrix update. */
  readonly hoistHeight: number
  readonly mastHeight: number
  /** The next call overwrites the result. */
  getPull(flag: FlagState): Pull
  /** Call once a frame, after the flag's clock has had it. Returns true while it needs further frames. */
  advanceTrail(flag: FlagState): boolean
}

/** A flag is on a pole if it is anywhere below that pole's `halyard`. */
export function poleOf({ parent }: Object3D): Pole | undefined {
  if (!parent?.parent) return undefined
  return (parent.parent as { halyard?: unknown }).halyard === parent
    ? (parent.parent as Pole)
    : poleOf(parent)
}
