import {
  Box2,
  BufferAttribute,
  Matrix4,
  Mesh,
  Ray,
  Sphere,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Intersection,
  type Material,
  type Raycaster,
} from 'three'
import type { FlagPose } from './FlagPose.js'
import { getDrawnNormal, getDrawnPosition, getPatchSphere } from './flagVertex.js'
import { restShapeOf, type RestShape } from './RestShape.js'

const FEWEST_TO_SPLIT = 9

const ray = new Ray()
const worldToMesh = new Matrix4()
const sphere = new Sphere()
const point = new Vector3()
const uv = new Vector2()

/** Triangles that lie near each other in the flat cloth. It is split only when a ray first comes near it. */
class Patch {
  /** In the cloth's u and v. */
  readonly box = new Box2()
  private halves: Patch[] | undefined = undefined

  /** @param uvAt The cloth's u and v at a corner. Triangle `i` has the corners from `3 × i`. */
  constructor(
    private readonly triangles: number[],
    private readonly uvAt: (corner: number) => Vector2,
  ) {
    for (const triangle of triangles)
      for (let i = 0; i < 3; i++) this.box.expandByPoint(uvAt(3 * triangle + i))
  }

  /** Adds the triangles that `ray` may meet to `found`. */
  search(pose: FlagPose, thickness: number, found: number[]): void {
    if (!ray.intersectsSphere(getPatchSphere(pose, this.box, thickness, sphere))) return
    this.halves ??= this.split()
    if (this.halves.length === 0) for (const triangle of this.triangles) found.push(triangle)
    for (const half of this.halves) half.search(pose, thickness, found)
  }

  private split(): Patch[] {
    const { triangles, uvAt, box } = this
    if (triangles.length < FEWEST_TO_SPLIT) return []
    const axis = box.max.x - box.min.x > box.max.y - box.min.y ? 'x' : 'y'
    const placeOf = (i: number): number => uvAt(3 * i)[axis] + uvAt(3 * i + 1)[axis] + uvAt(3 * i + 2)[axis]
    const middle = 1.5 * (box.min[axis] + box.max[axis])
    const halves: number[][] = [[], []]
    for (const triangle of triangles) halves[Number(placeOf(triangle) > middle)].push(triangle)
    return halves.some(({ length }) => length === 0) ? [] : halves.map((half) => new Patch(half, uvAt))
  }
}

const roots = new WeakMap<
  BufferGeometry,
  { root: Patch; shape: RestShape; index: unknown; version: unknown }
>()

function rootOf(rest: BufferGeometry): Patch {
  const { index, attributes } = rest
  const shape = restShapeOf(rest)
  const known = roots.get(rest)
  if (known?.shape === shape && known.index === index && known.version === index?.version) return known.root
  const uvAt = (corner: number): Vector2 =>
    uv.copy(
      point
        .fromBufferAttribute(attributes.position, index?.getX(corner) ?? corner)
        .applyMatrix4(shape.geometryToCloth),
    )
  const count = Math.floor((index ?? attributes.position).count / 3)
  const root = new Patch(
    Array.from({ length: count }, (_, i) => i),
    uvAt,
  )
  roots.set(rest, { root, shape, index, version: index?.version })
  return root
}

/** It is never drawn. Only the vertices near a ray are posed in it, and three's own code then finds the hits. */
const posed = new Mesh()
posed.geometry.boundingSphere = new Sphere(new Vector3(), Infinity)
let positions = new BufferAttribute(new Float32Array(), 3)

/** As on a stock mesh: interpolated, in the mesh's space, and facing the ray. */
function normalAt({ face, barycoord }: Intersection, rest: BufferGeometry, pose: FlagPose): Vector3 {
  const sum = new Vector3()
  const corners = [face!.a, face!.b, face!.c]
  corners.forEach((index, i) =>
    sum.addScaledVector(getDrawnNormal(pose, rest, index, point), barycoord!.getComponent(i)),
  )
  return sum.dot(ray.direction) > 0 ? sum.negate() : sum
}

/** The hits on `rest` as it is drawn in `pose`. The caller sets their `object`. */
export function raycastFlag(
  raycaster: Raycaster,
  rest: BufferGeometry,
  pose: FlagPose,
  material: Material | Material[],
  matrixWorld: Matrix4,
): Intersection[] {
  const { index, attributes, drawRange } = rest
  const { geometry } = posed
  const triangles: number[] = []
  ray.copy(raycaster.ray).applyMatrix4(worldToMesh.copy(matrixWorld).invert())
  rootOf(rest).search(pose, restShapeOf(rest).thickness, triangles)

  if (positions.count < attributes.position.count)
    positions = new BufferAttribute(new Float32Array(3 * attributes.position.count), 3)
  Object.assign(posed, { material, matrixWorld })
  // Normals are worked out for the hits alone.
  Object.assign(geometry, {
    attributes: { ...attributes, position: positions, normal: undefined },
    index,
    groups: rest.groups,
  })
  const isPosed = new Set<number>()
  const hits: Intersection[] = []
  for (const triangle of triangles.sort((a, b) => a - b)) {
    const first = 3 * triangle
    if (first < drawRange.start || first >= drawRange.start + drawRange.count) continue
    for (let corner = first; corner < first + 3; corner++) {
      const vertex = index?.getX(corner) ?? corner
      if (isPosed.has(vertex)) continue
      isPosed.add(vertex)
      getDrawnPosition(pose, point.fromBufferAttribute(attributes.position, vertex), point).toArray(
        positions.array,
        3 * vertex,
      )
    }
    geometry.setDrawRange(first, 3)
    posed.raycast(raycaster, hits)
  }
  for (const hit of hits) hit.normal = normalAt(hit, rest, pose)
  // So that it keeps nothing of the flag alive.
  Object.assign(posed, { material: undefined })
  Object.assign(geometry, { attributes: {}, index: null })
  return hits
}
