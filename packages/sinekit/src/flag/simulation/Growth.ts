import { Vector3, type Object3D } from 'three'

const scale = new Vector3()
const before = new Vector3()
const after = new Vector3()

/** Tells an object's growth from its motion: a group that is scaled up moves its children, but does not throw them. */
export class Growth {
  /** How far changes of its ancestors' scales have moved it in the world, in all. */
  readonly offset = new Vector3()
  private readonly scales = new WeakMap<Object3D, Vector3>()

  /** Its matrices must be up to date, with no scale of 0. */
  update(object: Object3D): void {
    before.setFromMatrixPosition(object.matrix)
    after.copy(before)
    for (let node = object.parent; node; node = node.parent) {
      scale.setFromMatrixScale(node.matrix)
      const lastScale = this.scales.get(node) ?? scale.clone()
      before.multiply(lastScale.divide(scale)).applyMatrix4(node.matrix)
      after.applyMatrix4(node.matrix)
      this.scales.set(node, lastScale.copy(scale))
    }
    if (Number.isFinite(after.sub(before).lengthSq())) this.offset.add(after)
  }
}
