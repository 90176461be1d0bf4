import {
  BufferAttribute,
  Triangle,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Material,
  type Matrix3,
  type Matrix4,
  type MeshStandardMaterial,
} from 'three'
import { copyGeometry } from '../../materials/snapshots.js'

/** The twin of `liquidWorldUv` in `QuakeWater.glsl.ts`. */
function getWorldUv(place: Vector3, normal: Vector3, target: Vector2): Vector2 {
  const x = Math.abs(normal.x)
  const y = Math.abs(normal.y)
  const z = Math.abs(normal.z)
  if (y * 1.01 > Math.max(x, z)) return target.set(place.x, -place.z)
  return z * 1.01 > x ? target.set(place.x, place.y) : target.set(-place.z, place.y)
}

function createWorldUvs(geometry: BufferGeometry, matrixWorld: Matrix4): BufferAttribute {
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
  return uvs
}

/** UVs that lead straight to a warp's texture: those of channel `from`, transformed and stored in channel `to`. */
export interface BakedUvs {
  transform: Matrix3
  from: number
  to: number
}

const uvNameOf = (channel: number): string => (channel === 0 ? 'uv' : `uv${channel}`)

/** @param matrixWorld Given for `align="world"`, whose UVs come from the vertices' places. */
export function snapshotWaterGeometry(
  source: BufferGeometry,
  baked: BakedUvs | undefined,
  matrixWorld?: Matrix4,
): BufferGeometry {
  let geometry = copyGeometry(source)
  if (!baked) return geometry
  // Each triangle picks its own axes, so triangles cannot share vertices.
  if (matrixWorld && geometry.index) geometry = geometry.toNonIndexed()
  const uvs = matrixWorld
    ? createWorldUvs(geometry, matrixWorld)
    : geometry.attributes[uvNameOf(baked.from)]?.clone()
  if (uvs) geometry.setAttribute(uvNameOf(baked.to), (uvs as BufferAttribute).applyMatrix3(baked.transform))
  return geometry
}

/** Gives a stock material the light of `glow`, unless it has an emissive map of its own. */
export function bakeGlow(material: Material, glow: number): void {
  const stock = material as Partial<MeshStandardMaterial>
  if (!stock.emissive) stock.color?.multiplyScalar(1 + glow)
  else if (!stock.emissiveMap)
    Object.assign(stock, { emissive: stock.color!.clone(), emissiveMap: stock.map, emissiveIntensity: glow })
}
