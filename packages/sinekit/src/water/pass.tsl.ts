import { DataTexture, IntType, NoBlending, RedIntegerFormat, Vector2, type Texture } from 'three'
import {
  Fn,
  If,
  int,
  ivec2,
  positionGeometry,
  screenCoordinate,
  screenSize,
  sRGBTransferOETF,
  vec2,
  vec4,
} from 'three/tsl'
import { NodeMaterial, type Node, type NodeFrame } from 'three/webgpu'
import {
  blankTexture,
  decoded,
  encodedNode,
  mapNode,
  uniformNodes,
  type Vec3,
  type Vec4,
} from '../shared/nodes.tsl.js'
import type { PassState } from './driver.js'

const stateOf = ({ material }: NodeFrame): PassState => (material as PassMaterial).state

function tableReader(tableOf: (state: PassState) => Texture): (index: Node<'int'>) => Node<'int'> {
  const standIn = new DataTexture(new Int32Array(1), 1, 1, RedIntegerFormat, IntType)
  const table = mapNode(standIn, (frame) => tableOf(stateOf(frame)))
  return (index) => int(table.load(ivec2(index, 0)).r)
}

/** The twin of `pass.glsl.ts`. */
function warpedColor(): Vec4 {
  const template = {
    size: new Vector2(),
    grid: new Vector2(),
    flip: new Vector2(),
    lod: 0,
    order: 0,
    encode: 0,
  }
  const { size, grid, flip, lod, order, encode } = uniformNodes(template, stateOf)
  const encoded = encodedNode((frame) => [stateOf(frame).source, stateOf(frame).encoded]).toVar()
  const [rowShift, columnShift] = [
    tableReader((state) => state.rowTable),
    tableReader((state) => state.columnTable),
  ]

  const p = ivec2(screenCoordinate).toVar()
  const whole = ivec2(size).toVar()
  If(flip.y.greaterThan(0), () => void p.y.assign(int(screenSize.y).sub(1).sub(p.y)))
  const shift = ivec2(rowShift(p.y), columnShift(p.x)).toVar()
  const moved = p.add(shift).mod(whole).toVar()
  If(order.equal(1), () => void shift.y.assign(columnShift(moved.x)))
  If(order.equal(2), () => void shift.x.assign(rowShift(moved.y)))
  const at = vec2(p.add(shift).mod(whole).mul(ivec2(grid)).div(whole))
    .add(0.5)
    .div(grid)
    .toVar()
  If(flip.x.greaterThan(0), () => void at.y.assign(at.y.oneMinus()))

  const color = mapNode(blankTexture(), (frame) => stateOf(frame).source)
    .sample(at)
    .level(lod)
    .toVar()
  If(encoded.greaterThan(encode), () => void color.assign(decoded(color)))
  If(encoded.lessThan(encode), () => void color.assign(vec4(sRGBTransferOETF(color.rgb) as Vec3, color.a)))
  return color
}

/** @external */
let nodes: { vertexNode: Vec4; fragmentNode: Vec4 } | undefined

export class PassMaterial extends NodeMaterial {
  constructor(/** @internal */ readonly state: PassState) {
    super()
    nodes ??= { vertexNode: vec4(positionGeometry, 1), fragmentNode: Fn(warpedColor)() }
    Object.assign(this, nodes, { blending: NoBlending, fog: false })
  }
}
