import {
  BufferAttribute,
  Triangle,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Matrix3,
  type Matrix4,
} from 'three'
import { copyGeometry } from '../shared/snapshots.js'

/** The twin of `liquidWorldUv` in `QuakeWater.glsl.ts`. */
function getWorldUv(place: Vector3, normal: Vector3, target: Vector2): Vector2 {
  const x = Math.abs(normal.x)
  const y = Math.abs(normal.y)
  const z = Math.abs(normal.z)
  if (y * 1.01 > Math.max(x, z)) return target.set(place.x, -place.z)
  return z * 1.01 > x ? target.set(place.x, place.y) : target.set(-place.z, place.y)
}

/** Each triangle picks its own axes, so triangles no longer share vertices. */
function withWorldUvs(source: BufferGeometry, matrixWorld: Matrix4): BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source
  const { position } = geometry.attributes
  const uvs = new BufferAttribute(new Float32Array(position.count * 2), 2)
  const corners = [new Vector3(), new Vector3(), new Vector3()] as const
  const normal = new Vector3()
  const uv = new Vector2()
  for (let first = 0; first + 2 < position.count; first += 3) {
    corners.forEach((corner, i) => corner.fromBufferAttribute(position, first + i).applyMatrix4(matrixWorld))
    Triangle.getNormal(...corners, normal)
    corners.forEach((corner, i) => getWorldUv(corner, normal, uv).toArray(uvs.array, (first + i) * 2))
  }
  return geometry.setAttribute('uv', uvs)
}

/**
 * A copy of `source` whose UVs lead straight to the warp's texture.
 *
 * @param matrixWorld Given for `align="world"`.
 */
export function snapshotWaterGeometry(
  source: BufferGeometry,
  transform: Matrix3,
  matrixWorld?: Matrix4,
): BufferGeometry {
  const geometry = matrixWorld ? withWorldUvs(copyGeometry(source), matrixWorld) : copyGeometry(source)
  const uvs = geometry.attributes.uv as BufferAttribute | undefined
  uvs?.applyMatrix3(transform)
  return geometry
}
