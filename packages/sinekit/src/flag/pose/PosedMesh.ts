import {
  BufferAttribute,
  Box3,
  Mesh,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Intersection,
  type Raycaster,
} from 'three'
import type { FlagPose } from './FlagPose.js'
import { getDrawnPosition, transformNormal } from './flagVertex.js'
import { restShapeOf } from './RestShape.js'

const point = new Vector3()
const normal = new Vector3()

/** The normal that is drawn at one vertex of `geometry`. */
export function getDrawnNormal(
  pose: FlagPose,
  geometry: BufferGeometry,
  index: number,
  target: Vector3,
): Vector3 {
  const { position, normal } = geometry.attributes
  if (normal) target.fromBufferAttribute(normal, index)
  else target.setFromMatrix3Column(restShapeOf(geometry).clothAxes, 2)
  return transformNormal(pose, point.fromBufferAttribute(position, index), target)
}

/** A copy of a flag's vertices on the CPU, in one pose. It is for rays, and is never drawn. */
export class PosedMesh extends Mesh {
  /** Whether the flag has moved since `setPose`. */
  isStale = true
  private rest?: BufferGeometry
  private pose?: FlagPose

  /** Both must stay as they are until the last `raycast`. */
  setPose(rest: BufferGeometry, pose: FlagPose): void {
    const { geometry } = this
    const restPosition = rest.attributes.position
    let position = geometry.attributes.position as BufferAttribute | undefined
    if (position?.count !== restPosition.count)
      position = new BufferAttribute(new Float32Array(restPosition.count * 3), 3)
    for (let i = 0; i < position.count; i++) {
      getDrawnPosition(pose, point.fromBufferAttribute(restPosition, i), point).toArray(position.array, i * 3)
    }

    // Normals are worked out for the hits alone.
    geometry.attributes = { ...rest.attributes, position }
    geometry.deleteAttribute('normal').setIndex(rest.index)
    geometry.groups = rest.groups
    geometry.drawRange = rest.drawRange
    geometry.boundingBox = (geometry.boundingBox ?? new Box3()).setFromBufferAttribute(position)
    geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(geometry.boundingSphere ?? new Sphere())
    this.rest = rest
    this.pose = pose
    this.isStale = false
  }

  invalidate(): void {
    this.isStale = true
  }

  /** The hits on the copy, which stands where its `matrixWorld` says. */
  intersect(raycaster: Raycaster): Intersection[] {
    const hits: Intersection[] = []
    this.raycast(raycaster, hits)
    for (const hit of hits) hit.normal = this.normalAt(hit, raycaster)
    return hits
  }

  /** As on a stock mesh: interpolated, in the mesh's space, and facing the ray. */
  private normalAt({ face, barycoord }: Intersection, raycaster: Raycaster): Vector3 {
    const sum = new Vector3()
    const corners = [face!.a, face!.b, face!.c]
    corners.forEach((index, corner) =>
      sum.addScaledVector(
        getDrawnNormal(this.pose!, this.rest!, index, normal),
        barycoord!.getComponent(corner),
      ),
    )
    const direction = raycaster.ray.direction.clone().transformDirection(this.matrixWorld.clone().invert())
    return sum.dot(direction) > 0 ? sum.negate() : sum
  }
}
