import { Group, type Object3D } from 'three'
import type { PoleGravity, PoleMount } from './poleOptions.js'

/** The place on a pole where its flag hangs. Any flag below it is pinned to the pole. */
export class Halyard extends Group {
  mount: PoleMount = 'mast'
  // What simulated cloth needs to know of the pole, which is this group's parent.
  mastHeight = 0
  gravity: PoleGravity = 'world'
  /** The pole's own `direction`. */
  windDirection: number | undefined = undefined
}

export function halyardOf(object: Object3D): Halyard | undefined {
  for (let above = object.parent; above; above = above.parent) if (above instanceof Halyard) return above
  return undefined
}

/** How `object` is mounted, if it is on a pole. */
export const mountOf = (object: Object3D): PoleMount | undefined => halyardOf(object)?.mount
