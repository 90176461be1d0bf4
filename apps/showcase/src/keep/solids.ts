import { BoxGeometry, BufferAttribute, Color, CylinderGeometry, Vector3, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** A box that stands on the origin. */
export const block = (width: number, height: number, depth: number): BufferGeometry =>
  new BoxGeometry(width, height, depth).translate(0, height / 2, 0)

/** A cylinder or cone that stands on the origin. */
export const drum = (foot: number, top: number, height: number, sides = 12): BufferGeometry =>
  new CylinderGeometry(top, foot, height, sides).translate(0, height / 2, 0)

export const repeat = <Part>(count: number, make: (index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** Joins parts into one faceted geometry of one colour. */
export function paint(color: Color | string, parts: BufferGeometry[]): BufferGeometry {
  const geometry = mergeGeometries(parts.map((part) => (part.index ? part.toNonIndexed() : part)))
  const rgb = new Color(color).toArray()
  const colors = new Float32Array(geometry.attributes.position.count * 3).map((_, i) => rgb[i % 3])
  geometry.computeVertexNormals()
  return geometry.setAttribute('color', new BufferAttribute(colors, 3))
}

/** Lays UVs by position, so that courses of stone are level and of one size on every face. */
export function layCourses(geometry: BufferGeometry, tileSize: number): BufferGeometry {
  const { position, normal, uv } = geometry.attributes
  const [point, facing] = [new Vector3(), new Vector3()]
  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i).divideScalar(tileSize)
    facing.fromBufferAttribute(normal, i)
    if (Math.abs(facing.y) > 0.95) uv.setXY(i, point.x, point.z)
    else uv.setXY(i, point.dot(facing.set(facing.z, 0, -facing.x).normalize()), point.y)
  }
  return geometry
}
