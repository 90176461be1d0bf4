import { PlaneGeometry, type BufferGeometry, type Vector3 } from 'three'

/** A level strip along evenly spaced points. Its UVs count tiles as wide as itself, with v running downstream. */
export function buildRibbon(points: Vector3[], width: number): BufferGeometry {
  const ribbon = new PlaneGeometry(1, 1, 1, points.length - 1)
  const { position, uv } = ribbon.attributes
  const step = points[0].distanceTo(points[1])
  points.forEach((point, i) => {
    const along = (points[i + 1] ?? point)
      .clone()
      .sub(points[i - 1] ?? point)
      .setY(0)
      .setLength(width / 2)
    for (const [column, side] of [-1, 1].entries()) {
      position.setXYZ(2 * i + column, point.x + side * along.z, point.y, point.z - side * along.x)
      uv.setXY(2 * i + column, column, (i * step) / width)
    }
  })
  ribbon.computeVertexNormals()
  return ribbon
}
