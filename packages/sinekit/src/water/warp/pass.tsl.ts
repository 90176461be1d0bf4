import { DataTexture, IntType, RedIntegerFormat, type Texture } from 'three'
import { If, int, ivec2, screenCoordinate, screenSize, sRGBTransferOETF, vec2, vec4 } from 'three/tsl'
import type { Node, NodeFrame } from 'three/webgpu'
import {
  createBlankTexture,
  decodeSrgb,
  needsDecodeNode,
  textureNode,
  uniformNodes,
  type Vec3,
  type Vec4,
} from '../../webgpu/nodes.js'
import { tslPass } from '../../webgpu/webgpuAdapter.js'
import { PassUniforms, ShiftOrder } from './PassUniforms.js'

function tableReader(tableOf: (frame: NodeFrame) => Texture | null): (index: Node<'int'>) => Node<'int'> {
  const table = textureNode(new DataTexture(new Int32Array(1), 1, 1, RedIntegerFormat, IntType), tableOf)
  return (index) => int(table.load(ivec2(index, 0)).r)
}

/** The twin of `pass.glsl.ts`. */
function warpedColor(uniformsOf: (frame: NodeFrame) => PassUniforms): Vec4 {
  const uniforms = uniformNodes(new PassUniforms(), uniformsOf)
  const sourceOf = (frame: NodeFrame): Texture | null => uniformsOf(frame).source
  const sourceIsEncoded = needsDecodeNode(sourceOf, (frame) => uniformsOf(frame).sourceIsEncoded).toVar()
  const rowShift = tableReader((frame) => uniformsOf(frame).rowShifts)
  const columnShift = tableReader((frame) => uniformsOf(frame).columnShifts)

  const size = ivec2(uniforms.sourceSize).toVar()
  const texel = ivec2(screenCoordinate).toVar()
  If(uniforms.flipsOutput.greaterThan(0), () => void texel.y.assign(int(screenSize.y).sub(1).sub(texel.y)))

  const shift = ivec2(rowShift(texel.y), columnShift(texel.x)).toVar()
  function shiftTexel(): Node<'ivec2'> {
    const moved = texel.add(shift).toVar()
    const clamped = ivec2(vec2(moved).clamp(vec2(0), uniforms.sourceSize.sub(1)))
    If(uniforms.clampsEdges.greaterThan(0), () => void moved.assign(clamped))
    return moved.mod(size).toVar()
  }

  const shifted = shiftTexel()
  If(uniforms.order.equal(ShiftOrder.RowsFirst), () => void shift.y.assign(columnShift(shifted.x)))
  If(uniforms.order.equal(ShiftOrder.ColumnsFirst), () => void shift.x.assign(rowShift(shifted.y)))

  const sourceTexel = shiftTexel()
  const uv = vec2(sourceTexel.mul(ivec2(uniforms.texelGrid)).div(size))
    .add(0.5)
    .div(uniforms.texelGrid)
    .toVar()
  If(uniforms.flipsSource.greaterThan(0), () => void uv.y.assign(uv.y.oneMinus()))

  const color = textureNode(createBlankTexture(), sourceOf).sample(uv).level(uniforms.sourceLevel).toVar()
  If(sourceIsEncoded.greaterThan(uniforms.outputIsEncoded), () => void color.assign(decodeSrgb(color)))
  If(
    sourceIsEncoded.lessThan(uniforms.outputIsEncoded),
    () => void color.assign(vec4(sRGBTransferOETF(color.rgb) as Vec3, color.a)),
  )
  return color
}

export const warpPassTsl = /* @__PURE__ */ tslPass(warpedColor)
