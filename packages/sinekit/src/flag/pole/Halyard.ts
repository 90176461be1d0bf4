import { Group, type Object3D } from 'three'

/** The place on a pole where its flag hangs. Any flag below it is pinned to the mast. */
export class Halyard extends Group {}

export function isOnHalyard(object: Object3D): boolean {
  for (let above = object.parent; above; above = above.parent) if (above instanceof Halyard) return true
  return false
}
