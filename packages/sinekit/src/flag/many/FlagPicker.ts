import { Matrix4, Mesh, Ray, Sphere, type InstancedMesh, type Intersection, type Raycaster } from 'three'
import { FlagGeometry } from '../FlagGeometry.js'
import type { FlagPose } from '../pose.js'

const ray = /* @__PURE__ */ new Ray()
const sphere = /* @__PURE__ */ new Sphere()
const matrix = /* @__PURE__ */ new Matrix4()

/** Casts rays at instances, by shaping one spare grid as each flag whose bounds the ray meets. */
export class FlagPicker {
  private readonly stand = new Mesh(new FlagGeometry())

  /** `poseOf` gives nothing for a flag that is not drawn. */
  raycast(
    flags: InstancedMesh<FlagGeometry>,
    poseOf: (index: number) => FlagPose | undefined,
    raycaster: Raycaster,
    intersects: Intersection[],
  ): void {
    const { stand } = this
    const { widthSegments, heightSegments } = flags.geometry.parameters
    const segments = [widthSegments, heightSegments]
    if (!stand.geometry.hasSegments(segments)) stand.geometry = new FlagGeometry(segments)
    stand.material = flags.material
    const localRay = raycaster.ray.clone().applyMatrix4(matrix.copy(flags.matrixWorld).invert())

    for (let instanceId = 0; instanceId < flags.count; instanceId++) {
      matrix.fromArray(flags.instanceMatrix.array, instanceId * 16)
      if (!localRay.intersectsSphere(sphere.copy(flags.geometry.boundingSphere).applyMatrix4(matrix)))
        continue
      const pose = poseOf(instanceId)
      if (!pose) continue
      stand.geometry.enclose(pose)
      stand.matrixWorld.multiplyMatrices(flags.matrixWorld, matrix)
      if (!ray.copy(localRay).applyMatrix4(matrix.invert()).intersectsBox(stand.geometry.boundingBox))
        continue

      stand.geometry.bake(pose)
      const hits: Intersection[] = []
      stand.raycast(raycaster, hits)
      for (const hit of hits) intersects.push(Object.assign(hit, { object: flags, instanceId }))
    }
  }
}
