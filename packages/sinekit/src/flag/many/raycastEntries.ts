import {
  Box3,
  Matrix4,
  Ray,
  Sphere,
  Vector3,
  type BufferGeometry,
  type Intersection,
  type Mesh,
  type Raycaster,
} from 'three'
import { getDrawnBounds } from '../pose/flagVertex.js'
import { raycastFlag } from '../pose/raycastFlag.js'
import { restShapeOf } from '../pose/RestShape.js'
import type { InstancePoses } from './InstancePoses.js'

const meshRay = new Ray()
const flagRay = new Ray()
const sphere = new Sphere()
const scale = new Vector3()
const box = new Box3()
const matrix = new Matrix4()
const flagToWorld = new Matrix4()

/**
 * Casts a ray at each entry whose bounds it meets.
 *
 * @param reach How far any flag reaches from its placement.
 * @param rest The geometry of one flag.
 */
export function raycastEntries(
  raycaster: Raycaster,
  intersects: Intersection[],
  mesh: Mesh & { count: number },
  poses: InstancePoses,
  reach: number,
  rest: BufferGeometry,
): void {
  const { thickness } = restShapeOf(rest)
  meshRay.copy(raycaster.ray).applyMatrix4(matrix.copy(mesh.matrixWorld).invert())
  // Cloth keeps its lengths in the world, so it reaches farther along an axis that the mesh scales less.
  const { x, y, z } = scale.setFromMatrixScale(mesh.matrixWorld)
  const widestReach = (reach * Math.max(x, y, z)) / Math.min(x, y, z)

  for (let instanceId = 0; instanceId < mesh.count; instanceId++) {
    if (!poses.isDrawn(instanceId)) continue
    poses.getPlacement(instanceId, matrix)
    sphere.center.setFromMatrixPosition(matrix)
    sphere.radius = widestReach * matrix.getMaxScaleOnAxis()
    if (!meshRay.intersectsSphere(sphere)) continue

    const pose = poses.getPose(instanceId)
    matrix.copy(poses.flagMatrix)
    flagToWorld.multiplyMatrices(mesh.matrixWorld, matrix)
    flagRay.copy(meshRay).applyMatrix4(matrix.invert())
    if (!flagRay.intersectsBox(getDrawnBounds(pose, thickness, box))) continue

    for (const hit of raycastFlag(raycaster, rest, pose, mesh.material, flagToWorld))
      intersects.push(Object.assign(hit, { object: mesh, instanceId }))
  }
}
