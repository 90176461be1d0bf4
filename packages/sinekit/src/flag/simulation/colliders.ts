import { Vector3, type Mesh, type Plane, type Sphere } from 'three'
import { isRef, type OptionType } from '../../options/optionTypes.js'

/** The `Capsule` of `three/addons`, or anything of its shape. */
export interface CapsuleLike {
  start: Vector3
  end: Vector3
  radius: number
}

/** A mesh must have a `SphereGeometry` or a `CapsuleGeometry`. */
export type Collider = Sphere | CapsuleLike | Plane | Mesh
/** An empty ref or entry holds nothing. */
export type ColliderEntry =
  Collider | { readonly current: Collider | null | undefined } | null | undefined | false

export const isSphere = (collider: unknown): collider is Sphere =>
  (collider as Sphere | undefined)?.center?.isVector3 === true
export const isCapsule = (collider: unknown): collider is CapsuleLike =>
  (collider as CapsuleLike | undefined)?.start?.isVector3 === true &&
  (collider as CapsuleLike).end?.isVector3 === true
export const isPlane = (collider: unknown): collider is Plane =>
  (collider as Plane | undefined)?.normal?.isVector3 === true
const isRoundMesh = (collider: unknown): collider is Mesh =>
  ['SphereGeometry', 'CapsuleGeometry'].includes((collider as Mesh | undefined)?.geometry?.type ?? '')

export const isCollider = (value: unknown): value is Collider =>
  isSphere(value) || isCapsule(value) || isPlane(value) || isRoundMesh(value)

export const colliders: OptionType<readonly ColliderEntry[]> = {
  allowed: 'a list of Spheres, Capsules, Planes, meshes with a sphere or capsule geometry, and refs to those',
  // A ref is checked when it is read.
  parse: (value) =>
    Array.isArray(value) && value.every((each) => !each || isCollider(each) || isRef(each))
      ? value
      : undefined,
}

const capsule: CapsuleLike = { start: new Vector3(), end: new Vector3(), radius: 0 }
const scale = new Vector3()

/** Where a sphere or capsule mesh is in the world. The next call overwrites the result. */
export function capsuleAround(mesh: Mesh): CapsuleLike {
  // A capsule's `height` is its `length` in an older three, and a sphere has neither.
  const {
    radius,
    length = 0,
    height = length,
  } = Reflect.get(mesh.geometry, 'parameters') as Record<string, number>
  mesh.updateWorldMatrix(true, false)
  scale.setFromMatrixScale(mesh.matrixWorld)
  capsule.radius = radius * Math.max(scale.x, scale.z)
  // Under an uneven scale it stays round, and as tall as the mesh.
  const halfLength = Math.max(0, height / 2 + radius - capsule.radius / scale.y)
  capsule.start.set(0, -halfLength, 0).applyMatrix4(mesh.matrixWorld)
  capsule.end.set(0, halfLength, 0).applyMatrix4(mesh.matrixWorld)
  return capsule
}
