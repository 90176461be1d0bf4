// One node graph serves every mesh of a kind, so that it is built once. Its uniforms read the mesh being drawn.
import { DataTexture, LinearFilter, type Material, type Mesh, type Texture } from 'three'
import { sRGBTransferEOTF, texture, uniform, vec4 } from 'three/tsl'
import type { Node, NodeBuilder, NodeFrame, TextureNode } from 'three/webgpu'
import type { MaterialSource } from '../materials/RendererAdapter.js'
import { Users } from '../Users.js'
import { decodesVideoItself, groupMaterialOf, keepApart } from './internals.js'

export type Bool = Node<'bool'>
export type Float = Node<'float'>
export type Vec2 = Node<'vec2'>
export type Vec3 = Node<'vec3'>
export type Vec4 = Node<'vec4'>
export type Mat3 = Node<'mat3'>
export type Mat4 = Node<'mat4'>

type NodeOf<Value> = Value extends number
  ? Float
  : Value extends { isVector2: true }
    ? Vec2
    : Value extends { isVector3: true } | { isColor: true }
      ? Vec3
      : Value extends { isVector4: true }
        ? Vec4
        : Value extends { isMatrix3: true }
          ? Mat3
          : Value extends { extractBasis: unknown }
            ? Mat4
            : Value extends { isStruct: true }
              ? StateNodes<Value>
              : never

/** A node for each number, vector, colour and matrix of a state, and of each struct in it. */
export type StateNodes<State> = { [Field in keyof State]: NodeOf<State[Field]> }

/** The mesh's own material. The frame's is the renderer's in a shadow pass, or under an override. */
export function meshMaterialOf(frame: NodeFrame): Material & { source: MaterialSource } {
  const { material } = frame.object as Mesh
  return (Array.isArray(material) ? groupMaterialOf(frame) : material) as Material & {
    source: MaterialSource
  }
}

/** The uniforms of the surface that is being drawn. */
export const surfaceUniformsOf = <Uniforms>(frame: NodeFrame): Uniforms =>
  meshMaterialOf(frame).source.uniforms as Uniforms

/** @param template Gives each field its type. Fields that are `null` there, as textures are, get no node. */
export function uniformNodes<State extends object>(
  template: State,
  stateOf: (frame: NodeFrame) => State,
): StateNodes<State> {
  const nodes: Record<string, unknown> = {}
  for (const field in template) {
    const value = template[field] as { isStruct?: true } | null
    if (value?.isStruct) nodes[field] = uniformNodes(value, (frame) => stateOf(frame)[field] as object)
    else if (value !== null)
      nodes[field] = uniform(value as number).onObjectUpdate((frame) => stateOf(frame)[field] as number)
  }
  return nodes as StateNodes<State>
}

export const hasAttribute = (builder: NodeBuilder, name: string): boolean =>
  builder.geometry?.hasAttribute(name) === true

export const createBlankTexture = (): Texture =>
  Object.assign(new DataTexture(new Uint8Array(4)), { magFilter: LinearFilter, minFilter: LinearFilter })

/** Call inside an `Fn`: each build then starts from `placeholder`, and not from whatever was drawn last. */
export function textureNode(
  placeholder: Texture,
  textureOf: (frame: NodeFrame) => Texture | null,
): TextureNode {
  return keepApart(texture(placeholder).onObjectUpdate((frame) => textureOf(frame) ?? placeholder))
}

/** The renderer uploads even a blank texture, so all share one, which the last material to use it frees. */
const blank = /* @__PURE__ */ createBlankTexture()
const blankUsers = /* @__PURE__ */ new Users<Material>(() => blank.dispose())
const releaseBlank = ({ target }: { target: Material }): boolean => blankUsers.delete(target)

function retainBlank(material: Material): Texture {
  material.addEventListener('dispose', releaseBlank)
  blankUsers.add(material)
  return blank
}

/** A `textureNode` for a surface that may be drawn with no such texture. */
export function optionalTextureNode(textureOf: (frame: NodeFrame) => Texture | null): TextureNode {
  return textureNode(createBlankTexture(), (frame) => textureOf(frame) ?? retainBlank(meshMaterialOf(frame)))
}

/** 1 where the shader must decode sRGB. `needsDecode` is the answer for WebGL. */
export function needsDecodeNode(
  textureOf: (frame: NodeFrame) => Texture | null,
  needsDecode: (frame: NodeFrame) => number,
): Float {
  return uniform(0).onObjectUpdate((frame) =>
    decodesVideoItself(frame.renderer!, textureOf(frame)) ? 0 : needsDecode(frame),
  )
}

export const decodeSrgb = (color: Vec4): Vec4 => vec4(sRGBTransferEOTF(color.rgb) as Vec3, color.a)
