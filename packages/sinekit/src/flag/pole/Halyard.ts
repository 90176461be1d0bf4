import { Group, type Object3D } from 'three'
import type { PoleMount } from './poleOptions.js'

/** The place on a pole where its flag hangs. Any flag below it is pinned to the pole. */
export class Halyard extends Group {
  mount: PoleMount = 'mast'
}

/** How `object` is mounted, if it is on a pole. */
export function mountOf(object: Object3D): PoleMount | undefined {
  for (let above = object.parent; above; above = above.parent)
    if (above instanceof Halyard) return above.mount
  return undefined
}
