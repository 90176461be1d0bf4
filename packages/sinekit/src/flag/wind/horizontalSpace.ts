// Horizontal space is the world, turned by the least rotation that puts `up` along +y. All wind and gravity is worked out there.
import { Matrix4, Quaternion, Vector3 } from 'three'

/** The strength of a `<Wind>`, and the wind on cloth that is given none. */
export const DEFAULT_WIND = 0.8

const Y = /* @__PURE__ */ new Vector3(0, 1, 0)
const unitUp = /* @__PURE__ */ new Vector3()
const rotation = /* @__PURE__ */ new Quaternion()

export function getWorldToHorizontal(up: Vector3, target: Matrix4): Matrix4 {
  if (up.equals(Y) || !(up.lengthSq() > 0)) return target.identity()
  return target.makeRotationFromQuaternion(rotation.setFromUnitVectors(unitUp.copy(up).normalize(), Y))
}

/** The way that a wind of this `direction` blows, in horizontal space. */
export const getDownwind = (direction: number, target: Vector3): Vector3 =>
  target.set(Math.cos(direction), 0, -Math.sin(direction))
