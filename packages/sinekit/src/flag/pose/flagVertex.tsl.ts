// The twin of `flagVertex.ts` and `flagVertex.glsl.ts`, whose comments explain it.
import {
  bool,
  cross,
  float,
  If,
  int,
  Loop,
  mat3,
  mat4,
  normalGeometry,
  normalLocal,
  positionGeometry,
  positionLocal,
  tangentGeometry,
  tangentLocal,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { hasAttribute, type Vec2, type Vec3 } from '../../webgpu/nodes.js'
import type { VertexFeatures } from '../../webgpu/NodeShader.js'
import { furledPoint } from '../shapes/furl/furl.tsl.js'
import { MAX_FLAT_DEPTH, Shape } from './FlagPose.js'
import { restShapeOf } from './RestShape.js'
import type { PointFunction, PoseNodes } from '../shapes/pinnedCoordinates.tsl.js'
import { againstWall } from '../shapes/wall/wall.tsl.js'
import { wavePoint, waveSlopes } from '../shapes/wave/wave.tsl.js'
import { windPoint } from '../shapes/wind/wind.tsl.js'

export interface VertexNodes {
  position: Vec3
  normal: Vec3
  /** Absent where the geometry has none. */
  tangent?: Vec3
  /** In cloth space, for shading the folds. */
  clothNormal: Vec3
  clothUv: Vec2
}

/** Constants in place of the uniforms that describe a given geometry. */
const unitGrid = {
  geometryToCloth: mat4(restShapeOf(undefined).geometryToCloth),
  clothAxes: mat3(restShapeOf(undefined).clothAxes),
  restSize: vec2(1),
  planeOffset: float(0),
}

function waveOrWindPoint(pose: PoseNodes, uv: Vec2): Vec3 {
  const point = vec3(0).toVar()
  If(pose.shapeIndex.equal(Shape.Wind), () => void point.assign(windPoint(pose, uv))).Else(
    () => void point.assign(wavePoint(pose, uv)),
  )
  return point
}

/** Call it inside an `Fn`. `position` is the geometry's, unless given. */
export function flagVertex(
  pose: PoseNodes,
  builder: NodeBuilder,
  { wind, furl, wall, geometry, depthOnly }: VertexFeatures,
  position: Vec3 = positionGeometry,
  freePoint: PointFunction = wind ? waveOrWindPoint : wavePoint,
): VertexNodes {
  const flagPoint = wall ? againstWall(freePoint) : freePoint
  const { normalStep } = pose
  const { geometryToCloth, clothAxes, restSize, planeOffset } = geometry ? pose : unitGrid
  const cloth = geometryToCloth.mul(vec4(position, 1)).xyz.toVar()
  const point = vec3(0).toVar()
  const alongU = vec3(1, 0, 0).toVar()
  const alongV = vec3(0, 1, 0).toVar()
  const hasExactSlopes = flagPoint === wavePoint && !furl
  const needsNeighbours = depthOnly ? cloth.z.abs().greaterThan(MAX_FLAT_DEPTH) : bool(true)
  const pointCount = hasExactSlopes ? int(1) : int(needsNeighbours).mul(2).add(1).toVar()
  Loop({ start: 0, end: pointCount }, ({ i }) => {
    const offset = vec2(float(i.equal(1)), float(i.equal(2))).mul(normalStep)
    const uv = cloth.xy.add(offset).toVar()
    const next = (furl ? furledPoint(flagPoint, pose, uv) : flagPoint(pose, uv)).toVar()
    If(i.equal(0), () => void point.assign(next))
    If(i.equal(1), () => void alongU.assign(next.sub(point).div(normalStep.mul(restSize.x))))
    If(i.equal(2), () => void alongV.assign(next.sub(point).div(normalStep.mul(restSize.y))))
  })
  if (hasExactSlopes) {
    const slopes = waveSlopes(pose, cloth.xy).toVar()
    alongU.assign(vec3(pose.widthSpan, 0, slopes.x).div(restSize.x))
    alongV.assign(vec3(0, pose.heightSpan, slopes.y).div(restSize.y))
  }
  const thicknessScale = pose.widthSpan.mul(pose.heightSpan).div(restSize.x.mul(restSize.y)).sqrt().toVar()
  const facing = cross(alongU.normalize(), alongV.normalize()).normalize().mul(thicknessScale).toVar()

  const toClothAxes = (direction: Vec3): Vec3 =>
    geometryToCloth.mul(vec4(direction, 0)).xyz.mul(vec3(restSize, 1))
  const combine = (x: Vec3, y: Vec3, z: Vec3, by: Vec3): Vec3 => x.mul(by.x).add(y.mul(by.y)).add(z.mul(by.z))
  const restNormal = hasAttribute(builder, 'normal') ? toClothAxes(normalGeometry) : vec3(0, 0, 1)
  const clothNormal = combine(cross(alongV, facing), cross(facing, alongU), cross(alongU, alongV), restNormal)
    .normalize()
    .toVar()
  const offset = facing.mul(cloth.z).add(vec3(0, 0, planeOffset.mul(thicknessScale)))
  return {
    position: clothAxes.mul(point.add(offset)).toVar(),
    normal: clothAxes.mul(clothNormal).toVar(),
    tangent: hasAttribute(builder, 'tangent')
      ? clothAxes.mul(combine(alongU, alongV, facing, toClothAxes(tangentGeometry.xyz)))
      : undefined,
    clothNormal,
    clothUv: cloth.xy,
  }
}

/** Has the rest of the material take the vertex's values. */
export function assignVertex(builder: NodeBuilder, { position, normal, tangent }: VertexNodes): void {
  positionLocal.assign(position)
  // A geometry with no normals is shaded flat.
  if (hasAttribute(builder, 'normal')) normalLocal.assign(normal)
  if (tangent) tangentLocal.assign(tangent.normalize())
}
