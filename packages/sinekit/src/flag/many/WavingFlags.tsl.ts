// The twin of `WavingFlags.glsl.ts`, whose comments explain it.
import {
  cos,
  cross,
  dFdx,
  dFdy,
  float,
  If,
  instanceIndex,
  int,
  ivec2,
  ivec4,
  Loop,
  mat4,
  max,
  mix,
  modelWorldMatrix,
  normalLocal,
  positionGeometry,
  positionLocal,
  positionPrevious,
  select,
  sin,
  transformNormal,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Node, NodeBuilder, TextureNode } from 'three/webgpu'
import { SHARPNESS_BIAS } from '../../pictures/array/arrayLayout.js'
import { CellTexture } from '../../pictures/array/CellTexture.js'
import { TAU } from '../../math.js'
import { instanceColorVarying, needsPreviousPosition, replaceUv } from '../../webgpu/internals.js'
import {
  type Float,
  type Mat4,
  type StateNodes,
  surfaceUniformsOf,
  textureNode,
  uniformNodes,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/nodes.js'
import type { NodeShader, VertexFeatures } from '../../webgpu/NodeShader.js'
import { previousUniformNodes } from '../../webgpu/previousUniforms.js'
import { flagPicture, setFlagVaryings } from '../look/flagLook.tsl.js'
import { Shape } from '../pose/FlagPose.js'
import { assignVertex, flagVertex, type VertexNodes } from '../pose/flagVertex.tsl.js'
import { SECONDS_TO_FLY } from '../wind/hang.js'
import { gustAt, gustedStrength } from '../wind/gusts.tsl.js'
import {
  hangFromCrossbar,
  hangFromEdge,
  hangFromMast,
  poleForces,
  turnByYaw,
  windSideOf,
} from '../wind/hang.tsl.js'
import { CROSSBAR_LENGTH } from '../pole/hoist.js'
import { hoistOffset, mastHeightFor } from '../pole/hoist.tsl.js'
import { sizeOf } from '../shapes/pinnedCoordinates.tsl.js'
import { createTableTexture } from './drawing/DrawTable.js'
import { createEntryTexture, NoCell } from './entries/FlagInstances.js'
import { FlagsUniforms, Mounting } from './FlagsUniforms.js'
import { FIRST_NEAR_RING, MAST_PATCH } from './mastPatches.js'
import { tslSurface } from '../../webgpu/webgpuAdapter.js'
import type { WavingFlagsOptions } from './flagsOptions.js'
import { WavingFlagsMesh } from './WavingFlagsMesh.js'

type UniformNodes = StateNodes<FlagsUniforms>

const uniforms = uniformNodes(new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const previousUniforms = previousUniformNodes(() => new FlagsUniforms(), surfaceUniformsOf<FlagsUniforms>)
const cellVarying = varyingProperty('float', 'vFlagCell')

const gridUv = varyingProperty('vec2', 'vFlagGridUv')

/** What `DrawList` and `FlagInstances` hold for this instance. */
interface EntryNodes {
  /** The patch's column and row, and how many there are. */
  place: Vec2
  counts: Vec2
  matrix: Mat4
  color: Vec4
  picture: Vec4
  settings: Vec4
}

const tableNode = (name: 'runTexture' | 'orderTexture' | 'ringTexture', itemSize: 1 | 4): TextureNode =>
  textureNode(createTableTexture(itemSize), (frame) => surfaceUniformsOf<FlagsUniforms>(frame)[name])

const tableAt = (table: TextureNode, columns: Float, i: Node<'int'>): Vec4 =>
  table.load(ivec2(i.mod(int(columns)), i.div(int(columns))))

function readEntry(): EntryNodes {
  const runs = tableNode('runTexture', 4)
  const [low, high] = [int(0).toVar(), int(uniforms.runCount).toVar()]
  // three's types lack the loop that takes a condition.
  Loop(high.sub(low).greaterThan(1) as never, () => {
    const middle = low.add(high).div(2).toVar()
    const hasStarted = int(tableAt(runs, uniforms.runColumns, middle).x).lessThanEqual(int(instanceIndex))
    If(hasStarted, () => void low.assign(middle)).Else(() => void high.assign(middle))
  })
  const run = ivec4(tableAt(runs, uniforms.runColumns, low)).toVar()
  const [inRun, patches] = [int(instanceIndex).sub(run.x).toVar(), run.z.mul(run.w).toVar()]
  const slot = run.y.add(inRun.div(patches)).toVar()
  const entry = int(tableAt(tableNode('orderTexture', 1), uniforms.orderColumns, slot).x).toVar()

  const entries = textureNode(
    createEntryTexture(1),
    (frame) => surfaceUniformsOf<FlagsUniforms>(frame).entryTexture,
  )
  const [row, layer] = [
    entry.mod(int(uniforms.entryRows)).toVar(),
    entry.div(int(uniforms.entryRows)).toVar(),
  ]
  const [x, y, z, w, color, picture, settings] = [0, 1, 2, 3, 4, 5, 6].map((texel) =>
    entries.load(ivec2(texel, row)).depth(layer).toVar(),
  )
  const place = vec2(float(inRun.mod(run.z)), float(inRun.mod(patches).div(run.z))).toVar()
  const counts = vec2(float(run.z), float(run.w))
  return { place, counts, matrix: mat4(x, y, z, w).toVar(), color, picture, settings }
}

/** Returns the vertex's position in the whole grid. */
function placePatch({ place, counts }: EntryNodes, builder: NodeBuilder): Vec3 {
  const uv = positionGeometry.xy.add(0.5).add(place).div(counts).toVar()
  gridUv.assign(uv)
  replaceUv(builder, gridUv)
  return vec3(uv.sub(0.5), 0)
}

const placePoint = ({ matrix }: EntryNodes, point: Vec3): Vec3 => matrix.mul(vec4(point, 1)).xyz
const placeDirection = ({ matrix }: EntryNodes, direction: Vec3): Vec3 => matrix.mul(vec4(direction, 0)).xyz

function instanceHandedness(entry: EntryNodes): Float {
  const [x, y, z] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) => placeDirection(entry, axis))
  return select(cross(x, y).dot(z).lessThan(0), float(-1), float(1)).toVar()
}

interface InstanceNodes {
  entry: EntryNodes
  pose: UniformNodes
  offset: Vec3
  turn(vector: Vec3): Vec3
}

const orShared = (own: Float, shared: Float): Float => mix(shared, own, float(own.greaterThanEqual(0)))

function flagInstance(
  shared: UniformNodes,
  entry: EntryNodes,
  { wind, padding, wall }: VertexFeatures,
): InstanceNodes {
  const { matrix, picture, settings } = entry
  const { widthSpan, heightSpan, followsAspect, outward, gustPhases, mounting } = shared
  const longerSide = mix(max(picture.x, picture.x.reciprocal()), 1, shared.padding.mul(2))
  const aspect = padding
    ? longerSide.pow(float(picture.x.greaterThanEqual(1)).mul(2).sub(1)).toVar()
    : picture.x
  const size = mix(sizeOf(shared), vec2(heightSpan.mul(aspect), widthSpan.div(aspect)), followsAspect).toVar()
  const toHorizontal = shared.worldToHorizontal.mul(modelWorldMatrix).mul(matrix).toVar()

  const strength = orShared(settings.y, shared.sharedStrength).toVar()
  const gusts = shared.windGusts.mul(float(settings.y.lessThan(0))).toVar()
  const foot = toHorizontal.mul(vec4(0, 0, 0, 1)).xyz.toVar()
  const getWindStrength = (secondsAgo: number): Float =>
    !wind
      ? float(-1).toVar()
      : gustedStrength(
          strength,
          gusts,
          gustAt(foot, max(0, shared.weatherDirection), gustPhases, secondsAgo).toVar(),
        ).toVar()
  const windStrength = getWindStrength(0)
  const inWind = strength.greaterThanEqual(0).and(outward.dot(outward).greaterThan(0))

  const clothAxes = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) => shared.clothAxes.mul(axis))
  const inHorizontalSpace = (direction: Vec3): Vec3 => toHorizontal.mul(vec4(direction, 0)).xyz
  const [x, y, z] = clothAxes.map((axis) => inHorizontalSpace(axis).normalize().toVar())
  const windSide = windSideOf(z, shared.weatherDirection).toVar()
  const down = mix(vec3(0, -1, 0), vec3(x.y, y.y, z.y).negate(), shared.hasWorldGravity)
  const hang = hangFromEdge(outward, windStrength, down, wall ? max(0, windSide) : windSide).toVar()
  const offset = vec3(0).toVar()
  const floorDepth = shared.floorDepth.toVar()
  const forces = poleForces(
    toHorizontal,
    shared.hasWorldGravity,
    orShared(settings.w, shared.poleDirection).toVar(),
  )
  const onCrossbar = float(mounting.equal(Mounting.Crossbar)).toVar()
  const hoisted = hoistOffset(size, orShared(settings.z, shared.sharedHoist), onCrossbar).toVar()
  If(mounting.equal(Mounting.Crossbar), () => {
    hang.assign(hangFromCrossbar(forces, windStrength, windSide))
    offset.assign(hoisted)
  }).ElseIf(mounting.equal(Mounting.Mast), () => {
    hang.assign(hangFromMast(forces, windStrength))
    offset.assign(hoisted)
    floorDepth.assign(hoisted.y)
  })

  const [scaleX, scaleY, scaleZ] = clothAxes.map((axis) =>
    max(inHorizontalSpace(turnByYaw(hang.x, axis)).length(), 1e-9),
  )
  const pose = {
    ...shared,
    stretch: vec2(scaleX, scaleY).div(scaleZ).toVar(),
    widthSpan: size.x,
    heightSpan: size.y,
    startAngle: shared.startAngle.add(settings.x.mul(TAU)).toVar(),
    shapeIndex: select(inWind, float(Shape.Wind), float(Shape.Wave)).toVar(),
    windStrength,
    windStrengthAtFly: getWindStrength(SECONDS_TO_FLY),
    sag: hang.y,
    turn: hang.z,
    floorDepth,
  }
  return { entry, pose, offset, turn: (vector) => turnByYaw(hang.x, vector) }
}

/** The vertex in the mesh's space. */
function placedVertex(
  { entry, pose, offset, turn }: InstanceNodes,
  builder: NodeBuilder,
  features: VertexFeatures,
  restPosition: Vec3,
): VertexNodes {
  const vertex = flagVertex(pose, builder, features, restPosition)
  const position = placePoint(entry, turn(vertex.position.add(offset)))
  return {
    ...vertex,
    position: position.mul(float(entry.picture.y.greaterThanEqual(pose.lowestDrawnCell))).toVar(),
    normal: transformNormal(turn(vertex.normal), entry.matrix) as Vec3,
    tangent: vertex.tangent && placeDirection(entry, turn(vertex.tangent)),
  }
}

function frontColor(uv: Vec2): Vec4 {
  const { cellColumns, cellSide } = uniforms
  const map = textureNode(new CellTexture(), (frame) => surfaceUniformsOf<FlagsUniforms>(frame).frontTexture)
  const cell = cellVarying.round().toVar()
  const at = vec2(uv.x, uv.y.oneMinus()).toVar()
  const color = vec4(1).toVar()
  If(cell.greaterThanEqual(0), () => {
    If(
      cellColumns.equal(1),
      () => void color.assign(map.sample(at).depth(int(cell)).bias(float(SHARPNESS_BIAS))),
    ).Else(() => {
      const dx = dFdx(at).toVar()
      const dy = dFdy(at).toVar()
      const reach = max(dx.length(), dy.length()).toVar()
      const narrowing = float(0.5)
        .div(reach)
        .min(2 ** SHARPNESS_BIAS)
        .toVar()
      const inset = max(narrowing.mul(reach), float(0.5).div(cellSide))
      const x = cell.mod(cellColumns).add(at.x.clamp(inset, inset.oneMinus())).div(cellColumns)
      const layer = int(cell.div(cellColumns))
      const toLayer = vec2(narrowing.div(cellColumns), narrowing)
      color.assign(map.sample(vec2(x, at.y)).depth(layer).grad(dx.mul(toLayer), dy.mul(toLayer)))
    })
  })
  return color
}

const wavingFlagsTsl: NodeShader = {
  name: 'WavingFlags',
  vertex(builder, features) {
    const entry = readEntry()
    const { picture, color } = entry
    const position = features.patches ? placePatch(entry, builder) : positionGeometry
    if (needsPreviousPosition(builder)) {
      const previous = flagInstance(previousUniforms, entry, features)
      positionPrevious.assign(
        placedVertex(previous, builder, { ...features, depthOnly: true }, position).position,
      )
    }
    const instance = flagInstance(uniforms, entry, features)
    const vertex = placedVertex(instance, builder, features, position)
    const handedness = instanceHandedness(entry)

    setFlagVaryings(builder, instance.pose, vertex, { aspect: picture.x, kind: picture.z, handedness })
    cellVarying.assign(picture.y)
    instanceColorVarying.assign(mix(color.rgb, uniforms.sharedColor, color.w))
    assignVertex(builder, { ...vertex, normal: vertex.normal.mul(handedness) })
  },
  translucency: uniforms.translucency,
  picture: flagPicture(uniforms, frontColor),
}

function mastPosition({ entry, pose, offset, turn }: InstanceNodes, point: Vec3, isCrossbar: Float): Vec3 {
  const height = mastHeightFor(sizeOf(pose))
  const onBar = turn(point.mul(vec3(pose.widthSpan.mul(CROSSBAR_LENGTH), height, height)).add(offset))
  const position = mix(point.mul(height), onBar, isCrossbar)
  return placePoint(entry, position).mul(float(entry.picture.y.notEqual(NoCell.Skipped)))
}

const mastsTsl: NodeShader = {
  name: 'Masts',
  vertex(builder, features) {
    const entry = readEntry()
    // A mast is symmetric, so mirroring it once more changes only the winding.
    const unmirror = vec3(instanceHandedness(entry), 1, 1)
    const { place, counts } = entry
    const firstRing = float(counts.x.greaterThan(1)).mul(FIRST_NEAR_RING)
    const ringIndex = int(positionGeometry.y.add(place.y.mul(MAST_PATCH.bands)).add(firstRing)).toVar()
    const rings = tableNode('ringTexture', 4)
    const [ring, paint] = [0, 1].map((texel) => rings.load(ivec2(texel, ringIndex)).toVar())
    const around = positionGeometry.x.add(place.x).div(counts.x).fract().mul(TAU).toVar()
    const isCrossbar = paint.w
    const turned = (radius: Float, height: Float): Vec3 => {
      const upright = vec3(sin(around).mul(radius), height, cos(around).mul(radius)).toVar()
      return mix(upright, upright.yxz.mul(vec3(1, -1, 1)), isCrossbar)
        .mul(unmirror)
        .toVar()
    }
    const [point, normal] = [turned(ring.x, ring.y), turned(ring.z, ring.w)]
    if (needsPreviousPosition(builder))
      positionPrevious.assign(
        mastPosition(flagInstance(previousUniforms, entry, features), point, isCrossbar),
      )
    const instance = flagInstance(uniforms, entry, features)
    instanceColorVarying.assign(paint.rgb)
    positionLocal.assign(mastPosition(instance, point, isCrossbar))
    normalLocal.assign(transformNormal(mix(normal, instance.turn(normal), isCrossbar), entry.matrix))
  },
}

/** Many flags in one draw call, for `WebGPURenderer`. */
export class WavingFlagsNodeMesh extends WavingFlagsMesh {
  constructor(options: WavingFlagsOptions = {}) {
    super(options, { cloth: tslSurface(wavingFlagsTsl), masts: tslSurface(mastsTsl) })
  }
}
