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
import { CellTexture } from '../../pictures/CellTexture.js'
import { TAU } from '../../shared/math.js'
import { instanceMatrixNode } from '../../webgpu/instanceMatrix.js'
import { instanceColorVarying, needsPreviousPosition } from '../../webgpu/internals.js'
import {
  surfaceUniformsOf,
  textureNode,
  uniformNodes,
  type StateNodes,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/nodes.js'
import type { NodeShader } from '../../webgpu/NodeShader.js'
import { previousUniformNodes } from '../../webgpu/previousUniforms.js'
import { flagPicture, setFlagVaryings } from '../flagLook.tsl.js'
import { assignVertex, flagVertex, type VertexNodes } from '../flagVertex.tsl.js'
import { hoistOffset, mastHeightFor, yawFor } from '../pole/hoist.tsl.js'
import { sizeOf } from '../shapes/pinnedCoordinates.tsl.js'
import { NoCell } from './FlagInstances.js'
import { FlagsUniforms } from './FlagsUniforms.js'

type UniformNodes = StateNodes<FlagsUniforms>

const uniforms = uniformNodes(new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const previousUniforms = previousUniformNodes(() => new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const picture = attribute('flagPicture', 'vec3')
const settings = attribute('flagSettings', 'vec2')
const instanceMatrix = instanceMatrixNode()
const cellVarying = varyingProperty('float', 'vFlagCell')

const placePoint = (point: Vec3): Vec3 => instanceMatrix.mul(vec4(point, 1)).xyz
const placeDirection = (direction: Vec3): Vec3 => instanceMatrix.mul(vec4(direction, 0)).xyz

function poseOfInstance(shared: UniformNodes): UniformNodes {
  const { widthSpan, heightSpan, followsAspect, startAngle } = shared
  return {
    ...shared,
    widthSpan: mix(widthSpan, heightSpan.mul(picture.x), followsAspect.x).toVar(),
    heightSpan: mix(heightSpan, widthSpan.div(picture.x), followsAspect.y).toVar(),
    startAngle: startAngle.add(settings.x.mul(TAU)).toVar(),
  }
}

/** The vertex in the mesh's space. */
function placedVertex(pose: UniformNodes, builder: NodeBuilder): VertexNodes {
  const vertex = flagVertex(pose, builder)
  const turn = yawFor(modelWorldMatrix.mul(instanceMatrix), pose.downwind)
  const offset = hoistOffset(mastHeightFor(sizeOf(pose))).mul(pose.onPole)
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
      positionPrevious.assign(placedVertex(poseOfInstance(previousUniforms), builder).position)
    }
    const pose = poseOfInstance(uniforms)
    const vertex = placedVertex(pose, builder)
    const volume = cross(placeDirection(vec3(1, 0, 0)), placeDirection(vec3(0, 1, 0))).dot(
      placeDirection(vec3(0, 0, 1)),
    )
    const handedness = select(volume.lessThan(0), float(-1), float(1)).toVar()

    setFlagVaryings(builder, pose, vertex, { aspect: picture.x, kind: picture.z, handedness })
    cellVarying.assign(picture.y)
    instanceColorVarying.assign(mix(attribute('flagColor', 'vec3'), uniforms.sharedColor, settings.y))
    assignVertex(builder, { ...vertex, normal: vertex.normal.mul(handedness) })
  },
  picture: flagPicture(uniforms, frontColor),
}

function mastPosition(shared: UniformNodes): Vec3 {
  const height = mastHeightFor(sizeOf(poseOfInstance(shared)))
  return placePoint(positionGeometry.mul(height)).mul(float(picture.y.notEqual(NoCell.Skipped)))
}

export const mastsTsl: NodeShader = {
  name: 'Masts',
  vertex(builder) {
    if (needsPreviousPosition(builder)) positionPrevious.assign(mastPosition(previousUniforms))
    positionLocal.assign(mastPosition(uniforms))
    normalLocal.assign(transformNormal(normalLocal, instanceMatrix))
  },
}
