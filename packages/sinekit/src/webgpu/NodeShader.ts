import { Color } from 'three'
import {
  Fn,
  materialColor,
  mix,
  positionLocal,
  select,
  smoothstep,
  step,
  uniform,
  vec3,
  vec4,
} from 'three/tsl'
import { Node, NodeUpdateType, type NodeBuilder, type NodeFrame } from 'three/webgpu'
import { keyOf, type RecordedMesh, type ShaderFeatures } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { AlphaHandling, SurfaceUniforms } from '../materials/SurfaceUniforms.js'
import {
  meshMaterialOf,
  surfaceUniformsOf,
  uniformNodes,
  type Bool,
  type Float,
  type Vec3,
  type Vec4,
} from './nodes.js'

/** With `depthOnly`, no normals are needed. */
export type VertexFeatures = ShaderFeatures & { depthOnly?: boolean }

/** An effect's TSL, to be set into any node material. It is the twin of `GlslShader`. */
export interface NodeShader {
  readonly name: string
  /** Assigns `positionLocal`, and whatever else of the vertex the effect moves. It is called inside an `Fn`. */
  vertex?(builder: NodeBuilder, features: VertexFeatures): void
  /** How much of the direct light from behind shows through. */
  readonly translucency?: Float
  /** Left out, the effect only moves vertices. */
  readonly picture?: {
    /** Called inside an `Fn`. */
    color(builder: NodeBuilder, features: ShaderFeatures): Vec4
    /** 1, or 0 where a given material keeps its own map. */
    shown(features: ShaderFeatures): Float
    /** Changes the default material's colour, after every tint. */
    shade?(color: Vec3, features: ShaderFeatures): Vec3
  }
}

/** The nodes that carry an effect into a material. */
export interface SurfaceNodes {
  positionNode: Vec3
  castShadowPositionNode: Vec3
  colorNode: Vec4 | null
  maskNode: Bool | null
  maskShadowNode: Bool | null
}

/** As TSL's `OnBeforeObjectUpdate`, whose import would fail on an old three before `requireThree` could say why. */
class BeforeDrawNode extends Node {
  override updateBeforeType = NodeUpdateType.OBJECT

  override updateBefore(frame: NodeFrame): undefined {
    const renderer = frame.renderer as AnyRenderer
    // A bundle that is played again calls no hook, but reads the uniforms.
    ;(frame.object as RecordedMesh).drawHooks?.repeatDraw(renderer)
    meshMaterialOf(frame).source.beforeDraw(renderer, frame.camera!, frame.object!)
  }
}

function createNodes(shader: NodeShader, features: ShaderFeatures, shadowHasNormals: boolean): SurfaceNodes {
  const { surfaceHidden, surfaceOpacity, alphaHandling } = uniformNodes(
    new SurfaceUniforms(),
    surfaceUniformsOf<SurfaceUniforms>,
  )
  const positionUnless = (hidden: Bool, depthOnly = false): Vec3 =>
    Fn((builder) => {
      new BeforeDrawNode('void').toStack()
      shader.vertex?.(builder, { ...features, depthOnly })
      return select(hidden, vec3(0), positionLocal)
    })()
  const isHidden = surfaceHidden.greaterThan(0)
  const castsNone = isHidden.or(surfaceOpacity.lessThan(0.5))
  const nodes: SurfaceNodes = {
    positionNode: positionUnless(isHidden),
    castShadowPositionNode: positionUnless(castsNone, !shadowHasNormals),
    colorNode: null,
    maskNode: null,
    maskShadowNode: null,
  }
  if (!shader.picture) return nodes

  const shown = shader.picture.shown(features)
  const picture = Fn((builder) => shader.picture!.color(builder, features))().toVar()
  // The coverage ramp ends early, so that the faint seams between an SVG's shapes stay solid.
  const handledAlpha = mix(
    mix(picture.a, step(0.5, picture.a), alphaHandling.equal(AlphaHandling.Test).toFloat()),
    smoothstep(0.1, 0.75, picture.a),
    alphaHandling.equal(AlphaHandling.Coverage).toFloat(),
  )
  const white = new Color()
  const tint = uniform(white).onObjectUpdate(
    (frame) => (meshMaterialOf(frame) as { color?: Color }).color ?? white,
  )
  const tinted = vec4(picture.rgb.mul(tint), features.alpha ? handledAlpha : 1)
  nodes.colorNode = mix(vec4(materialColor as unknown as Vec4), tinted, shown)
  if (features.alpha) {
    nodes.maskNode = shown.equal(0).or(handledAlpha.greaterThan(0))
    nodes.maskShadowNode = shown.equal(0).or(picture.a.mul(surfaceOpacity).greaterThanEqual(0.5))
  }
  return nodes
}

const nodeCache = new Map<string, SurfaceNodes>()

export function getSurfaceNodes(
  shader: NodeShader,
  features: ShaderFeatures,
  shadowHasNormals = false,
): SurfaceNodes {
  const key = `${shader.name} ${keyOf(features)} ${shadowHasNormals}`
  if (!nodeCache.has(key)) nodeCache.set(key, createNodes(shader, { ...features }, shadowHasNormals))
  return nodeCache.get(key)!
}
