// Where a vertex of any geometry is drawn. `flagVertex.glsl.ts` and `flagVertex.tsl.ts` are its twins.
import {
  Box3,
  Matrix3,
  Matrix4,
  Vector3,
  type Box2,
  type BufferGeometry,
  type Sphere,
  type Vector2Like,
} from 'three'
import { restShapeOf } from './RestShape.js'
import { furlBounds, getFurledPoint, rollSizeOf } from '../shapes/furl/furl.js'
import { type FlagPose, MAX_FLAT_DEPTH, Shape, thicknessScaleOf } from './FlagPose.js'
import type { ClothShape } from '../shapes/ClothShape.js'
import { againstWall } from '../shapes/wall/wall.js'
import { waveShape } from '../shapes/wave/wave.js'
import { windShape } from '../shapes/wind/wind.js'

const shapes: Record<number, ClothShape> = { [Shape.Wave]: waveShape, [Shape.Wind]: windShape }
const wallShapes: typeof shapes = {
  [Shape.Wave]: /* @__PURE__ */ againstWall(waveShape),
  [Shape.Wind]: /* @__PURE__ */ againstWall(windShape),
}

/** A pose may bring a shape of its own, which other flags' bundles then do not hold. */
export const shapeOf = (pose: FlagPose & { shape?: ClothShape }): ClothShape =>
  pose.shape ?? (pose.hasWall ? wallShapes : shapes)[pose.shapeIndex]

const getClothPoint = (pose: FlagPose, u: number, v: number, target: Vector3): Vector3 =>
  getFurledPoint(shapeOf(pose), pose, u, v, target)

const cloth = new Vector3()
const neighbour = new Vector3()
const alongU = new Vector3()
const alongV = new Vector3()
const facing = new Vector3()
const stretch = new Matrix3()
const geometryToCloth = new Matrix3()
const clothToMesh = new Matrix4()

/** Sets `alongU` and `alongV` to the cloth's slopes at (u, v), and `facing` to its normal. */
function measureSlopes(pose: FlagPose, u: number, v: number): void {
  const step = pose.normalStep
  getClothPoint(pose, u + step, v, alongU).sub(getClothPoint(pose, u - step, v, neighbour))
  getClothPoint(pose, u, v + step, alongV).sub(getClothPoint(pose, u, v - step, neighbour))
  facing.crossVectors(alongU.divideScalar(2 * step), alongV.divideScalar(2 * step)).normalize()
}

/** Where a position of the geometry is drawn, in the mesh's space. `target` may be `position`. */
export function getDrawnPosition(pose: FlagPose, position: Vector3, target: Vector3): Vector3 {
  cloth.copy(position).applyMatrix4(pose.geometryToCloth)
  getClothPoint(pose, cloth.x, cloth.y, target)
  if (Math.abs(cloth.z) > MAX_FLAT_DEPTH) {
    measureSlopes(pose, cloth.x, cloth.y)
    target.addScaledVector(facing, cloth.z * thicknessScaleOf(pose))
  }
  if (pose.planeOffset !== 0) target.z += pose.planeOffset * thicknessScaleOf(pose)
  return target.applyMatrix3(pose.clothAxes)
}

const clothToGeometry = new Matrix4()

/** Where (u, v) of the cloth's middle plane is drawn, in the mesh's space. */
export const getDrawnPointAt = (pose: FlagPose, { x, y }: Vector2Like, target: Vector3): Vector3 =>
  getDrawnPosition(
    pose,
    target.set(x, y, 0).applyMatrix4(clothToGeometry.copy(pose.geometryToCloth).invert()),
    target,
  )

const corner = new Vector3()

/** The same on the triangles of a grid. Each cell is split from its bottom left to its top right. */
export function getPointOnGrid(
  pose: FlagPose,
  segments: Vector2Like,
  uv: Vector2Like,
  target: Vector3,
): Vector3 {
  const [x, y] = [uv.x * segments.x, uv.y * segments.y]
  const [column, row] = [Math.floor(x), Math.floor(y)]
  const [right, up] = [x - column, y - row]
  const cornerAt = (dx: number, dy: number): Vector3 =>
    getDrawnPointAt(pose, { x: (column + dx) / segments.x, y: (row + dy) / segments.y }, corner)
  return target
    .setScalar(0)
    .addScaledVector(cornerAt(0, 0), 1 - Math.max(right, up))
    .addScaledVector(right > up ? cornerAt(1, 0) : cornerAt(0, 1), Math.abs(right - up))
    .addScaledVector(cornerAt(1, 1), Math.min(right, up))
}

/** The normal of the cloth's front at (u, v). */
export function getDrawnNormalAt(pose: FlagPose, { x, y }: Vector2Like, target: Vector3): Vector3 {
  measureSlopes(pose, x, y)
  return target.copy(facing).applyMatrix3(pose.clothAxes)
}

/** The matrix that carries a direction at `position` of the geometry to where it is drawn, in the mesh's space. */
export function getDrawnStretch(pose: FlagPose, position: Vector3): Matrix3 {
  cloth.copy(position).applyMatrix4(pose.geometryToCloth)
  measureSlopes(pose, cloth.x, cloth.y)
  facing.multiplyScalar(thicknessScaleOf(pose))
  // prettier-ignore
  stretch.set(
    alongU.x, alongV.x, facing.x,
    alongU.y, alongV.y, facing.y,
    alongU.z, alongV.z, facing.z,
  )
  return stretch.premultiply(pose.clothAxes).multiply(geometryToCloth.setFromMatrix4(pose.geometryToCloth))
}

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
  return target.applyNormalMatrix(
    getDrawnStretch(pose, corner.fromBufferAttribute(position, index)).invert().transpose(),
  )
}

/** A sphere in the mesh's space that holds the cloth within a box of u and v. `thickness` is the geometry's own. */
export function getPatchSphere(
  pose: FlagPose,
  { min, max }: Box2,
  thickness: number,
  target: Sphere,
): Sphere {
  const scale = thicknessScaleOf(pose)
  getClothPoint(pose, (min.x + max.x) / 2, (min.y + max.y) / 2, target.center).z += pose.planeOffset * scale
  target.center.applyMatrix3(pose.clothAxes)
  const reach = shapeOf(pose).getMaxDistance(pose, (max.x - min.x) / 2, (max.y - min.y) / 2)
  target.radius = reach + (thickness * scale) / 2 + 2 * rollSizeOf(pose)
  return target
}

/** A box in the mesh's space that holds the flag at every moment. `thickness` is the geometry's own. */
export function getDrawnBounds(pose: FlagPose, thickness: number, target: Box3): Box3 {
  if (!(pose.widthSpan > 0 && pose.heightSpan > 0)) return target.makeEmpty()
  const scale = thicknessScaleOf(pose)
  furlBounds(shapeOf(pose), pose, shapeOf(pose).getBounds(pose, target)).expandByScalar(
    (thickness * scale) / 2,
  )
  target.translate(neighbour.set(0, 0, pose.planeOffset * scale))
  return target.applyMatrix4(clothToMesh.setFromMatrix3(pose.clothAxes))
}

const box = new Box3()

/** A sphere in the mesh's space that holds the flag in any wind, on a pole at any tilt. */
export function getReach(pose: FlagPose, thickness: number, target: Sphere): Sphere {
  const hasSize = pose.widthSpan > 0 && pose.heightSpan > 0
  if (!hasSize || !shapeOf(pose).getReach?.(pose, target)) {
    return getDrawnBounds(pose, thickness, box).getBoundingSphere(target)
  }
  target.radius += rollSizeOf(pose) + (thickness / 2 + Math.abs(pose.planeOffset)) * thicknessScaleOf(pose)
  target.center.applyMatrix3(pose.clothAxes)
  return target
}
