import { Group, type Object3D } from 'three'
import type { Pole } from '../wind/FlagWind.js'

/** The place on a pole where its flag hangs. Any flag below it is pinned to the pole. */
export class Halyard extends Group {
  /** Simulated cloth meets the mast. */
  mastHeight = 0

  constructor(readonly pole: Pole) {
    super()
  }
}

export function halyardOf(object: Object3D): Halyard | undefined {
  for (let above = object.parent; above; above = above.parent) if (above instanceof Halyard) return above
  return undefined
}
