import { If, int, ivec2, mix, screenUV, vec2, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { textureNode, uniformNodes, type StateNodes, type Vec2, type Vec4 } from '../../webgpu/nodes.js'
import { createTableTexture, TABLE_WIDTH } from './UnderwaterTable.js'
import { UnderwaterUniforms } from './UnderwaterUniforms.js'

// The twin of `underwater.glsl.ts`. Call these inside an `Fn`.

export const underwaterNodes = (uniforms: UnderwaterUniforms): StateNodes<UnderwaterUniforms> =>
  uniformNodes(new UnderwaterUniforms(), () => uniforms)

/** Where in the frame this fragment takes its colour from. y counts from the top, on both back ends. */
export function sourceUv(uniforms: UnderwaterUniforms, frameUv: Vec2 = screenUV): Vec2 {
  const { wobbles, frameSize } = underwaterNodes(uniforms)
  const table = textureNode(createTableTexture(), () => uniforms.table)
  const entry = (i: Node<'int'>): Vec4 => table.load(ivec2(i.mod(TABLE_WIDTH), i.div(TABLE_WIDTH)))

  const uv = vec2(frameUv).toVar()
  If(wobbles.greaterThan(0), () => {
    const pixel = ivec2(uv.mul(frameSize)).toVar()
    const shiftedX = pixel.x.add(int(entry(pixel.y).r)).toVar()
    const shiftedY = pixel.y.add(int(entry(pixel.x).r)).toVar()
    uv.assign(vec2(entry(shiftedX).g, entry(shiftedY).b).add(0.5).div(frameSize))
  })
  return uv
}

/** The colour is premultiplied, so the tint also covers the page behind a clear canvas. */
export function addTint(encodedColor: Vec4, nodes: StateNodes<UnderwaterUniforms>): Vec4 {
  return mix(encodedColor, vec4(nodes.encodedTint, 1), nodes.tintOpacity)
}
