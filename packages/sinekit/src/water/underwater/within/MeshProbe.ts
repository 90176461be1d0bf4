import {
  Box3,
  DoubleSide,
  Matrix4,
  Ray,
  Raycaster,
  Vector3,
  type InstancedMesh,
  type Intersection,
  type Material,
  type Mesh,
  type Object3D,
} from 'three'
import { MeshParts } from './MeshParts.js'

/** A face that a line through the eye passes. */
export interface Crossing {
  /** Above the eye. Negative below it. */
  height: number
  facesUp: boolean
  /** Which instance of an instanced or batched mesh. */
  instance: number
  materialIndex: number
}

const FAR = Number.MAX_SAFE_INTEGER
const NONE: readonly Crossing[] = []
const raycaster = /* @__PURE__ */ new Raycaster()
const point = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()
const span = /* @__PURE__ */ new Box3()

export const materialAt = ({ material }: Mesh, { materialIndex }: Crossing): Material =>
  Array.isArray(material) ? material[materialIndex] : material

/** Whether `mesh` is still under `root`, and visible there. */
export function isShownIn(root: Object3D | null | undefined, mesh: Mesh): boolean {
  for (let object: Object3D | null = mesh; object?.visible; object = object.parent) {
    if (object === root) return true
  }
  return false
}

/** Nothing tells when bones, morph targets or a batch move. */
const canDeform = (mesh: Mesh): boolean =>
  'isSkinnedMesh' in mesh || 'isBatchedMesh' in mesh || mesh.morphTargetInfluences !== undefined

/**
 * Finds where one mesh lies above and below the eye. It casts again only when either has moved.
 *
 * A mesh's own `raycast` may throw, and its vertices may have been freed after their upload. It then has no faces.
 */
export class MeshProbe {
  /** In world space. */
  readonly bounds = new Box3()
  private readonly parts: MeshParts | undefined
  private readonly matrixWorld = new Matrix4()
  private readonly lastRay = new Ray()
  private above: readonly Crossing[] | undefined = undefined
  private below: readonly Crossing[] | undefined = undefined

  constructor(
    readonly mesh: Mesh,
    private readonly onError: (cause: unknown) => void,
  ) {
    this.parts = canDeform(mesh) ? undefined : new MeshParts(mesh)
    this.bounds.min.setScalar(-FAR)
    this.bounds.max.setScalar(FAR)
  }

  /** Brings `bounds` up to date. */
  update(): this {
    const { mesh, parts } = this
    try {
      if (parts && !parts.update() && this.matrixWorld.equals(mesh.matrixWorld)) return this
      if (parts) this.bounds.copy(parts.bounds).applyMatrix4(mesh.matrixWorld)
    } catch (cause) {
      this.onError(cause)
      this.bounds.makeEmpty()
    }
    this.matrixWorld.copy(mesh.matrixWorld)
    this.above = this.below = undefined
    return this
  }

  /** The faces within `far` above the eye, and perhaps further ones. `upward` starts at the eye. */
  findAbove(upward: Ray, far = Infinity): readonly Crossing[] {
    const { bounds } = this.update()
    if (!upward.intersectBox(bounds, point)) return NONE
    if (point.distanceTo(upward.origin) > far && !bounds.containsPoint(upward.origin)) return NONE
    if (!this.lastRay.equals(upward)) this.above = this.below = undefined
    this.lastRay.copy(upward)
    return (this.above ??= this.cast(upward, 1))
  }

  /** Call after a `findAbove` that found something. */
  findBelow(): readonly Crossing[] {
    return (this.below ??= this.cast(this.lastRay, -1))
  }

  /** Whether `ray` passes a face within `length`. */
  isCrossed(ray: Ray, length: number): boolean {
    span.set(ray.origin, ray.origin).expandByPoint(ray.at(length, point))
    return this.update().bounds.intersectsBox(span) && this.cast(ray, 1, length).length > 0
  }

  private cast(ray: Ray, sign: number, length = FAR): Crossing[] {
    const { mesh, parts } = this
    const hits: Intersection[] = []
    raycaster.ray.copy(ray).direction.multiplyScalar(sign)
    raycaster.far = length

    // three skips the faces that a material does not draw, and a surface is met from behind.
    const materials = (Array.isArray(mesh.material) ? mesh.material : [mesh.material]).filter(Boolean)
    const sides = materials.map(({ side }) => side)
    for (const material of materials) material.side = DoubleSide
    try {
      if (parts) parts.raycast(raycaster, hits)
      else mesh.raycast(raycaster, hits)
    } catch (cause) {
      this.onError(cause)
    } finally {
      materials.forEach((material, i) => (material.side = sides[i]))
    }

    return hits.map(({ distance, face, instanceId, batchId }) => {
      const instance = instanceId ?? batchId
      if (instance === undefined) matrix.identity()
      else (mesh as InstancedMesh).getMatrixAt(instance, matrix)
      const localUp = point
        .copy(ray.direction)
        .transformDirection(matrix.premultiply(mesh.matrixWorld).invert())
      return {
        height: sign * distance,
        facesUp: !face || face.normal.dot(localUp) > 0,
        instance: instance ?? 0,
        materialIndex: face?.materialIndex ?? 0,
      }
    })
  }
}
