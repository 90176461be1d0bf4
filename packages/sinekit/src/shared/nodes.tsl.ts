import { Color, DataTexture, DoubleSide, LinearFilter, type Mesh, type Texture } from 'three'
import { sRGBTransferEOTF, texture, uniform, vec4 } from 'three/tsl'
import { MeshStandardNodeMaterial, type Node, type NodeFrame, type TextureNode } from 'three/webgpu'
import { maxTextureSize, type AnyRenderer } from './frame.js'
import type { SurfaceMaterial } from './surface.js'

// One node graph serves every mesh of a kind, so that it is built once. Its uniforms read the mesh being drawn.

export type Float = Node<'float'>
export type Vec2 = Node<'vec2'>
export type Vec3 = Node<'vec3'>
export type Vec4 = Node<'vec4'>

type NodeOf<Value> = Value extends number
  ? Float
  : Value extends { isVector2: true }
    ? Vec2
    : Value extends { isVector4: true }
      ? Vec4
      : Value extends { isMatrix3: true }
        ? Node<'mat3'>
        : never

/** A node for each number, vector and matrix of a state. */
export type StateNodes<State> = { [Key in keyof State]: NodeOf<State[Key]> }

export function uniformNodes<State extends object>(
  template: State,
  stateOf: (frame: NodeFrame) => State,
): StateNodes<State> {
  const nodes: Record<string, unknown> = {}
  for (const key in template) {
    const value = template[key]
    if (value !== null)
      nodes[key] = uniform(value as number).onObjectUpdate((frame) => stateOf(frame)[key] as number)
  }
  return nodes as StateNodes<State>
}

export const blankTexture = (): Texture =>
  Object.assign(new DataTexture(new Uint8Array(4)), { magFilter: LinearFilter, minFilter: LinearFilter })

/** Call inside an `Fn`: each build then starts from `standIn`, and not from whatever was drawn last. */
export function mapNode(standIn: Texture, mapOf: (frame: NodeFrame) => Texture | null): TextureNode {
  const node = texture(standIn).onObjectUpdate((frame) => mapOf(frame) ?? standIn)
  return Object.assign(node, { mergeable: false })
}

/** Unlike both WebGL renderers, WebGPU decodes a video's sRGB as it samples. */
export const encodedNode = (read: (frame: NodeFrame) => [map: Texture | null, encoded: number]): Float =>
  uniform(0).onObjectUpdate((frame) => {
    const [map, encoded] = read(frame)
    return map && 'isVideoTexture' in map && 'isWebGPUBackend' in frame.renderer!.backend ? 0 : encoded
  })

export const decoded = (color: Vec4): Vec4 => vec4(sRGBTransferEOTF(color.rgb) as Vec3, color.a)

/** @external */
export interface SurfaceNodes {
  colorNode: Vec4
  maskNode: Node<'bool'>
  maskShadowNode: Node<'bool'>
  positionNode?: Vec3
}

/** The nodes that tint `color`, discard it at zero alpha and cut its shadow. */
export function surfaceNodes(color: Vec4): SurfaceNodes {
  // Not the frame's material, which in a shadow pass is the renderer's own.
  const materialOf = ({ object }: NodeFrame): SurfaceMaterial => (object as Mesh).material as SurfaceMaterial
  const alpha = color.a.mul(uniform(1).onObjectUpdate((frame) => materialOf(frame).opacity))
  const tint = uniform(new Color()).onObjectUpdate((frame) => materialOf(frame).color)
  return {
    colorNode: vec4(color.rgb.mul(tint), color.a),
    maskNode: alpha.greaterThan(0),
    maskShadowNode: alpha.greaterThanEqual(0.5),
  }
}

/** The twin of `PatchedMaterial`. */
export class SurfaceNodeMaterial extends MeshStandardNodeMaterial implements SurfaceMaterial {
  private builtToBlend?: boolean

  constructor(nodes?: SurfaceNodes) {
    super({ side: DoubleSide, forceSinglePass: true })
    Object.assign(this, nodes)
  }

  /** @internal */
  get blends(): boolean | undefined {
    return this.builtToBlend
  }

  // A node material has its opacity built in.
  /** @internal */
  set blends(blends: boolean | undefined) {
    this.builtToBlend = blends
    this.needsUpdate = true
  }

  /** @internal */
  maxSide(renderer: AnyRenderer): number {
    return maxTextureSize(renderer)
  }

  /** @internal */
  setLit(lit: boolean): void {
    if (this.lights !== lit) this.needsUpdate = true
    this.lights = lit
  }
}
