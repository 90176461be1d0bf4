import { Box3, Matrix3, Matrix4, Vector2, Vector3, type BufferAttribute, type BufferGeometry } from 'three'
import { type AnyAttribute, versionOf } from '../../materials/attributes.js'
import { UvSource } from '../look/FlagUniforms.js'

/** The columns are cloth space's x, y and z. They match a plane that is turned to lie flat, or to face +x. */
// prettier-ignore
const axesByNormal = {
  x: new Matrix3(0, 0, 1,  0, 1, 0,  -1, 0, 0),
  y: new Matrix3(1, 0, 0,  0, 0, 1,  0, -1, 0),
  z: new Matrix3(),
}

function flattestAxis({ x, y, z }: Vector3): 'x' | 'y' | 'z' {
  if (z <= x && z <= y) return 'z'
  return y <= x ? 'y' : 'x'
}

/** How a geometry lies as cloth: its bounding box gives u and v, and the box's flattest axis is the normal. */
export class RestShape {
  readonly geometryToCloth = new Matrix4().makeTranslation(0.5, 0.5, 0)
  readonly clothAxes = new Matrix3()
  readonly size = new Vector2(1, 1)
  /** The UV that lies at the geometry's origin. */
  readonly originUv = new Vector2(0.5, 0.5)
  readonly planeOffset: number = 0
  readonly thickness: number = 0
  readonly uvSource: number = UvSource.Geometry
  private readonly position: AnyAttribute | undefined
  private readonly positionVersion: number | undefined
  private readonly uv: AnyAttribute | undefined

  /** With no geometry, it is that of the unit grid. */
  constructor(geometry?: BufferGeometry) {
    if (!geometry) return
    const { position, uv } = geometry.attributes
    this.position = position
    this.uv = uv
    if (!position?.count) {
      this.size.set(0, 0)
      return
    }
    this.positionVersion = versionOf(position)

    // Not the geometry's own box, as computing that would change it.
    const box = new Box3().setFromBufferAttribute(position as BufferAttribute)
    this.clothAxes.copy(axesByNormal[flattestAxis(box.getSize(new Vector3()))])
    const toClothAxes = new Matrix4().setFromMatrix3(this.clothAxes).transpose()
    const { min } = box.applyMatrix4(toClothAxes)
    const size = box.getSize(new Vector3())

    this.size.set(size.x, size.y)
    this.thickness = size.z
    this.planeOffset = min.z + size.z / 2
    this.originUv.set(-min.x / size.x, -min.y / size.y)
    this.geometryToCloth
      .makeScale(1 / size.x, 1 / size.y, 1)
      .setPosition(this.originUv.x, this.originUv.y, -this.planeOffset)
      .multiply(toClothAxes)
    this.uvSource = uv ? this.findUvDirection(position, uv) : UvSource.Cloth
  }

  /** Whether it was measured from the geometry as that is now. */
  describes({ attributes: { position, uv } }: BufferGeometry): boolean {
    return (
      position === this.position &&
      uv === this.uv &&
      (!position?.count || versionOf(position) === this.positionVersion)
    )
  }

  /** By the sign of the covariance between the UVs' v and the cloth's. */
  private findUvDirection(position: AnyAttribute, uv: AnyAttribute): number {
    const point = new Vector3()
    let sumOfClothV = 0
    let sumOfV = 0
    let sumOfProducts = 0
    for (let i = 0; i < uv.count; i++) {
      const clothV = point.fromBufferAttribute(position, i).applyMatrix4(this.geometryToCloth).y
      sumOfClothV += clothV
      sumOfV += uv.getY(i)
      sumOfProducts += clothV * uv.getY(i)
    }
    const covariance = (sumOfProducts - (sumOfClothV * sumOfV) / uv.count) / uv.count
    return covariance < -1e-4 ? UvSource.GeometryDownward : UvSource.Geometry
  }
}

const unitGrid = new RestShape()
const measured = new WeakMap<BufferGeometry, RestShape>()

/** The rest shape of a user's geometry as it is now, or with none that of the unit grid. */
export function restShapeOf(geometry: BufferGeometry | undefined): RestShape {
  if (!geometry) return unitGrid
  let shape = measured.get(geometry)
  if (!shape?.describes(geometry)) measured.set(geometry, (shape = new RestShape(geometry)))
  return shape
}
