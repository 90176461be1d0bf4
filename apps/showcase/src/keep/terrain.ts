import {
  BufferAttribute,
  Color,
  MathUtils,
  PlaneGeometry,
  Triangle,
  Vector3,
  type BufferGeometry,
} from 'three'
import { chance, distanceTo, groundHeight, lavaCourse, noise, roadCourse, volcanoDistance } from './site.js'

const { smoothstep } = MathUtils
const CELLS = 104
const [grass, hay, rock, ash, ember, dirt] = [
  '#47804a',
  '#86a04c',
  '#6b5f78',
  '#54424f',
  '#e8702c',
  '#bfa377',
].map((hex) => new Color(hex))

/** World units for each unit of the grid, so that cells are small by the keep and large at the horizon. */
const spread = (u: number, v: number): number => 36 + 125 * Math.max(Math.abs(u), Math.abs(v)) ** 2.5

function groundColor({ x, y, z }: Vector3): Color {
  const fromLava = distanceTo(lavaCourse, x, z)
  return grass
    .clone()
    .lerp(hay, smoothstep(noise(x, z, 7), -0.3, 0.6))
    .lerp(dirt, 1 - smoothstep(distanceTo(roadCourse, x, z), 0.7, 1.3))
    .lerp(rock, smoothstep(y, 2.5, 7))
    .lerp(ash, 1 - smoothstep(Math.min(fromLava, volcanoDistance(x, z) / 6), 2.8, 5))
    .lerp(ember, 0.5 * (1 - smoothstep(fromLava, 1.4, 3)))
}

/** The land, with one colour to a facet. */
export function buildTerrain(): BufferGeometry {
  const grid = new PlaneGeometry(2, 2, CELLS, CELLS).rotateX(-Math.PI / 2)
  const corners = grid.attributes.position
  for (let i = 0; i < corners.count; i++) {
    const u = corners.getX(i) + (chance(i) - 0.5) / CELLS
    const v = corners.getZ(i) + (chance(i + 0.5) - 0.5) / CELLS
    const [x, z] = [u * spread(u, v), v * spread(u, v)]
    corners.setXYZ(i, x, groundHeight(x, z), z)
  }
  const terrain = grid.toNonIndexed()
  const { position } = terrain.attributes
  const colors = new BufferAttribute(new Float32Array(position.count * 3), 3)
  const facet = new Triangle()
  for (let i = 0; i < position.count; i += 3) {
    const middle = facet.setFromAttributeAndIndices(position, i, i + 1, i + 2).getMidpoint(new Vector3())
    const { r, g, b } = groundColor(middle).multiplyScalar(0.92 + 0.16 * chance(i))
    for (const corner of [i, i + 1, i + 2]) colors.setXYZ(corner, r, g, b)
  }
  terrain.computeVertexNormals()
  return terrain.setAttribute('color', colors)
}
