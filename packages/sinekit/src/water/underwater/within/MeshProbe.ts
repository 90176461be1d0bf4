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
} from 'three'
import { MeshParts } from './MeshParts.js'

/** A face that the vertical line through the eye passes. */
export interface Crossing {
  /** Above the eye. Negative below it. */
  height: number
  facesUp: boolean
  /** Which instance of an instanced or batched mesh. */
  instance: number
  materialIndex: number
}

const NONE: readonly Crossing[] = []
const raycaster = /* @__PURE__ */ new Raycaster()
const point = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()
const probes = /* @__PURE__ */ new WeakMap<Mesh, MeshProbe>()

export const materialAt = ({ material }: Mesh, { materialIndex }: Crossing): Material =>
  Array.isArray(material) ? material[materialIndex] : material

/** Nothing tells when bones, morph targets or a batch move. */
const canDeform = (mesh: Mesh): boolean =>
  'isSkinnedMesh' in mesh || 'isBatchedMesh' in mesh || mesh.morphTargetInfluences !== undefined

/** Finds where one mesh lies above and below the eye. It casts again only when either has moved. */
export class MeshProbe {
  /** In world space. */
  readonly bounds = new Box3()
  private readonly parts: MeshParts | undefined
  private readonly matrixWorld = new Matrix4()
  private readonly lastRay = new Ray()
  private above: readonly Crossing[] | undefined = undefined
  private below: readonly Crossing[] | undefined = undefined

  private constructor(readonly mesh: Mesh) {
    this.parts = canDeform(mesh) ? undefined : new MeshParts(mesh)
    this.bounds.min.setScalar(-Number.MAX_SAFE_INTEGER)
    this.bounds.max.setScalar(Number.MAX_SAFE_INTEGER)
  }

  static of(mesh: Mesh): MeshProbe {
    let probe = probes.get(mesh)
    if (!probe) probes.set(mesh, (probe = new MeshProbe(mesh)))
    return probe
  }

  /** Brings `bounds` up to date. */
  update(): this {
    const { mesh, parts } = this
    if (parts && !parts.update() && this.matrixWorld.equals(mesh.matrixWorld)) return this
    this.matrixWorld.copy(mesh.matrixWorld)
    if (parts) this.bounds.copy(parts.bounds).applyMatrix4(mesh.matrixWorld)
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
    return (this.above ??= this.cast(1))
  }

  /** Call after a `findAbove` that found something. */
  findBelow(): readonly Crossing[] {
    return (this.below ??= this.cast(-1))
  }

  private cast(sign: number): Crossing[] {
    const { mesh, parts, lastRay } = this
    const hits: Intersection[] = []
    raycaster.ray.copy(lastRay).direction.multiplyScalar(sign)

    // three skips the faces that a material does not draw, and a surface is met from behind.
    const materials = (Array.isArray(mesh.material) ? mesh.material : [mesh.material]).filter(Boolean)
    const sides = materials.map(({ side }) => side)
    for (const material of materials) material.side = DoubleSide
    try {
      if (parts) parts.raycast(raycaster, hits)
      else mesh.raycast(raycaster, hits)
    } finally {
      materials.forEach((material, i) => (material.side = sides[i]))
    }

    return hits.map(({ distance, face, instanceId, batchId }) => {
      const instance = instanceId ?? batchId
      if (instance === undefined) matrix.identity()
      else (mesh as InstancedMesh).getMatrixAt(instance, matrix)
      const localUp = point
        .copy(lastRay.direction)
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
