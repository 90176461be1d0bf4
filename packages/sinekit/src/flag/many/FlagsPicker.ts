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
import { PosedMesh } from '../pose/PosedMesh.js'
import { restShapeOf } from '../pose/RestShape.js'
import type { InstancePoses } from './InstancePoses.js'

const meshRay = new Ray()
const flagRay = new Ray()
const sphere = new Sphere()
const scale = new Vector3()
const box = new Box3()
const matrix = new Matrix4()

/** Casts rays at instances, by shaping one spare mesh as each flag whose bounds the ray meets. */
export class FlagsPicker {
  private readonly posed = new PosedMesh()

  constructor(
    private readonly mesh: Mesh & { count: number },
    private readonly poses: InstancePoses,
  ) {}

  /**
   * @param reach How far any flag reaches from its placement.
   * @param rest The geometry of one flag.
   */
  raycast(raycaster: Raycaster, intersects: Intersection[], reach: number, rest: BufferGeometry): void {
    const { thickness } = restShapeOf(rest)
    const { mesh, poses, posed } = this
    meshRay.copy(raycaster.ray).applyMatrix4(matrix.copy(mesh.matrixWorld).invert())
    posed.material = mesh.material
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
      posed.matrixWorld.multiplyMatrices(mesh.matrixWorld, matrix)
      flagRay.copy(meshRay).applyMatrix4(matrix.invert())
      if (!flagRay.intersectsBox(getDrawnBounds(pose, thickness, box))) continue

      posed.setPose(rest, pose)
      for (const hit of posed.intersect(raycaster))
        intersects.push(Object.assign(hit, { object: mesh, instanceId }))
    }
  }
}
