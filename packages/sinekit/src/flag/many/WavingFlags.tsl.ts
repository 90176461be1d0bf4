// The twin of `WavingFlags.glsl.ts`, whose comments explain it.
import {
  attribute,
  cross,
  dFdx,
  dFdy,
  float,
  If,
  int,
  max,
  mix,
  modelWorldMatrix,
  normalLocal,
  positionGeometry,
  positionLocal,
  positionPrevious,
  select,
  transformNormal,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { CellTexture } from '../../pictures/array/CellTexture.js'
import { TAU } from '../../math.js'
import { instanceMatrixNode } from '../../webgpu/instanceMatrix.js'
import { instanceColorVarying, needsPreviousPosition } from '../../webgpu/internals.js'
import {
  surfaceUniformsOf,
  textureNode,
  uniformNodes,
  type Float,
  type StateNodes,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/nodes.js'
import type { NodeShader } from '../../webgpu/NodeShader.js'
import { previousUniformNodes } from '../../webgpu/previousUniforms.js'
import { flagPicture, setFlagVaryings } from '../look/flagLook.tsl.js'
import { Shape } from '../pose/FlagPose.js'
import { assignVertex, flagVertex, type VertexNodes } from '../pose/flagVertex.tsl.js'
import { SECONDS_TO_FLY } from '../wind/gusts.js'
import { gustAt, gustedStrength } from '../wind/gusts.tsl.js'
import { hangFromCrossbar, hangFromEdge, hangFromMast, poleForces, turnByYaw } from '../wind/hang.tsl.js'
import { CROSSBAR_LENGTH } from '../pole/hoist.js'
import { hoistOffset, mastHeightFor } from '../pole/hoist.tsl.js'
import { sizeOf } from '../shapes/pinnedCoordinates.tsl.js'
import { NoCell } from './entries/FlagInstances.js'
import { FlagsUniforms, Mounting } from './FlagsUniforms.js'

type UniformNodes = StateNodes<FlagsUniforms>

const uniforms = uniformNodes(new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const previousUniforms = previousUniformNodes(() => new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const picture = attribute('flagPicture', 'vec4')
const settings = attribute('flagSettings', 'vec4')
const instanceMatrix = instanceMatrixNode()
const cellVarying = varyingProperty('float', 'vFlagCell')

const placePoint = (point: Vec3): Vec3 => instanceMatrix.mul(vec4(point, 1)).xyz
const placeDirection = (direction: Vec3): Vec3 => instanceMatrix.mul(vec4(direction, 0)).xyz

/** −1 for a mirrored instance. */
function instanceHandedness(): Float {
  const volume = cross(placeDirection(vec3(1, 0, 0)), placeDirection(vec3(0, 1, 0))).dot(
    placeDirection(vec3(0, 0, 1)),
  )
  return select(volume.lessThan(0), float(-1), float(1)).toVar()
}

interface InstanceNodes {
  pose: UniformNodes
  offset: Vec3
  turn(vector: Vec3): Vec3
}

const orShared = (own: Float, shared: Float): Float => mix(shared, own, float(own.greaterThanEqual(0)))

function flagInstance(shared: UniformNodes): InstanceNodes {
  const { widthSpan, heightSpan, followsAspect, outward, gustPhases, mounting } = shared
  const size = mix(
    sizeOf(shared),
    vec2(heightSpan.mul(picture.x), widthSpan.div(picture.x)),
    followsAspect,
  ).toVar()
  const mastToWorld = modelWorldMatrix.mul(instanceMatrix).toVar()

  const strength = orShared(settings.y, shared.windStrength).toVar()
  const gusts = shared.windGusts.mul(float(settings.y.lessThan(0))).toVar()
  const foot = mastToWorld.mul(vec4(0, 0, 0, 1)).xyz.toVar()
  const getWindLevel = (secondsAgo: number): Float =>
    gustedStrength(
      strength,
      gusts,
      gustAt(foot, shared.gustDirection, gustPhases, secondsAgo).toVar(),
    ).toVar()
  const windLevel = getWindLevel(0)
  const inWind = strength.greaterThanEqual(0).and(outward.dot(outward).greaterThan(0))

  const hang = hangFromEdge(outward, windLevel).toVar()
  const offset = vec3(0).toVar()
  const floorDepth = shared.floorDepth.toVar()
  const forces = poleForces(mastToWorld, shared.worldUp, orShared(settings.w, shared.poleDirection).toVar())
  const onCrossbar = float(mounting.equal(Mounting.Crossbar)).toVar()
  const hoisted = hoistOffset(size, orShared(settings.z, shared.sharedHoist), onCrossbar).toVar()
  If(mounting.equal(Mounting.Crossbar), () => {
    hang.assign(hangFromCrossbar(forces, windLevel))
    offset.assign(hoisted)
  }).ElseIf(mounting.equal(Mounting.Mast), () => {
    hang.assign(hangFromMast(forces, windLevel))
    offset.assign(hoisted)
    floorDepth.assign(hoisted.y)
  })

  const pose = {
    ...shared,
    widthSpan: size.x,
    heightSpan: size.y,
    startAngle: shared.startAngle.add(settings.x.mul(TAU)).toVar(),
    shapeIndex: select(inWind, float(Shape.Wind), float(Shape.Wave)).toVar(),
    windLevel,
    windLevelAtFly: getWindLevel(SECONDS_TO_FLY),
    sag: hang.y,
    turn: hang.z,
    floorDepth,
  }
  return { pose, offset, turn: (vector) => turnByYaw(hang.x, vector) }
}

/** The vertex in the mesh's space. */
function placedVertex({ pose, offset, turn }: InstanceNodes, builder: NodeBuilder): VertexNodes {
  const vertex = flagVertex(pose, builder)
  const position = placePoint(turn(vertex.position.add(offset)))
  return {
    ...vertex,
    position: position.mul(float(picture.y.greaterThanEqual(pose.lowestDrawnCell))).toVar(),
    normal: transformNormal(turn(vertex.normal), instanceMatrix) as Vec3,
    tangent: vertex.tangent && placeDirection(turn(vertex.tangent)),
  }
}

function frontColor(uv: Vec2): Vec4 {
  const { cellColumns, cellSide } = uniforms
  const map = textureNode(new CellTexture(), (frame) => surfaceUniformsOf<FlagsUniforms>(frame).frontTexture)
  const cell = cellVarying.round().toVar()
  const at = vec2(uv.x, uv.y.oneMinus()).toVar()
  const color = vec4(1).toVar()
  If(cell.greaterThanEqual(0), () => {
    If(cellColumns.equal(1), () => void color.assign(map.sample(at).depth(int(cell)))).Else(() => {
      const texelsPerPixel = cellSide.mul(max(dFdx(at).length(), dFdy(at).length()))
      const level = texelsPerPixel.clamp(1, cellSide.div(2)).log2().toVar()
      const inset = level.ceil().exp2().div(cellSide).div(2)
      const x = cell.mod(cellColumns).add(at.x.clamp(inset, inset.oneMinus())).div(cellColumns)
      const layer = int(cell.div(cellColumns))
      color.assign(map.sample(vec2(x, at.y)).depth(layer).level(level))
    })
  })
  return color
}

export const wavingFlagsTsl: NodeShader = {
  name: 'WavingFlags',
  vertex(builder) {
    if (needsPreviousPosition(builder)) {
      positionPrevious.assign(placedVertex(flagInstance(previousUniforms), builder).position)
    }
    const instance = flagInstance(uniforms)
    const vertex = placedVertex(instance, builder)
    const handedness = instanceHandedness()

    setFlagVaryings(builder, instance.pose, vertex, { aspect: picture.x, kind: picture.z, handedness })
    cellVarying.assign(picture.y)
    instanceColorVarying.assign(mix(attribute('flagColor', 'vec3'), uniforms.sharedColor, picture.w))
    assignVertex(builder, { ...vertex, normal: vertex.normal.mul(handedness) })
  },
  translucency: uniforms.translucency,
  picture: flagPicture(uniforms, frontColor),
}

const isCrossbar = attribute('isCrossbar', 'float')

function mastPosition({ pose, offset, turn }: InstanceNodes, point: Vec3): Vec3 {
  const height = mastHeightFor(sizeOf(pose))
  const onBar = turn(point.mul(vec3(pose.widthSpan.mul(CROSSBAR_LENGTH), height, height)).add(offset))
  const position = mix(point.mul(height), onBar, isCrossbar)
  return placePoint(position).mul(float(picture.y.notEqual(NoCell.Skipped)))
}

export const mastsTsl: NodeShader = {
  name: 'Masts',
  vertex(builder) {
    // A mast is symmetric, so mirroring it once more changes only the winding.
    const unmirror = vec3(instanceHandedness(), 1, 1)
    const point = positionGeometry.mul(unmirror).toVar()
    const normal = normalLocal.mul(unmirror).toVar()
    if (needsPreviousPosition(builder))
      positionPrevious.assign(mastPosition(flagInstance(previousUniforms), point))
    const instance = flagInstance(uniforms)
    positionLocal.assign(mastPosition(instance, point))
    normalLocal.assign(transformNormal(mix(normal, instance.turn(normal), isCrossbar), instanceMatrix))
  },
}
