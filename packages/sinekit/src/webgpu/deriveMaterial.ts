import type { Material } from 'three'
import { bool, Fn, positionLocal } from 'three/tsl'
import type { LightingModel, Node, NodeMaterial } from 'three/webgpu'
import {
  blendTranslucentPicture,
  createMaterialView,
  extendMethod,
  overrideField,
} from '../materials/materialView.js'
import { keyOf, type MaterialSource } from '../materials/RendererAdapter.js'
import { addBacklight } from './backlight.js'
import type { Bool, Vec3 } from './nodes.js'
import { getSurfaceNodes, type NodeShader, type SurfaceNodes } from './NodeShader.js'

/** The renderer honours these on a classic material too. */
type MaterialWithNodes = Material & Partial<Record<keyof SurfaceNodes | 'vertexNode', Node | null>>

const nodeSlots = [
  'positionNode',
  'castShadowPositionNode',
  'colorNode',
  'maskNode',
  'maskShadowNode',
] as const

export function explainUnderivable(material: MaterialWithNodes): string | undefined {
  const { type } = material
  if ('isShaderMaterial' in material) return `WebGPURenderer cannot draw a ${type}; use a node material`
  if (/^(Line|Points|Sprite)/.test(type)) return `a ${type} is not for meshes`
  if (material.vertexNode) return 'its vertexNode replaces the whole vertex stage; use positionNode'
  return undefined
}

/** The base's own position node sees the moved vertex as `positionLocal`. */
function thenMove(ours: Vec3, theirs: Node | null | undefined): Vec3 {
  if (!theirs) return ours
  return Fn(() => {
    positionLocal.assign(ours)
    return theirs as Vec3
  })()
}

function bothMasks(ours: Bool | null, theirs: Node | null | undefined): Bool | null {
  if (!theirs) return ours
  return ours ? ours.and(bool(theirs as Bool)) : (theirs as Bool)
}

function combineNodes(base: MaterialWithNodes, ours: SurfaceNodes): SurfaceNodes {
  return {
    positionNode: thenMove(ours.positionNode, base.positionNode),
    castShadowPositionNode: thenMove(
      ours.castShadowPositionNode,
      base.castShadowPositionNode ?? base.positionNode,
    ),
    // As in three, a colour node takes the place of any map.
    colorNode: (base.colorNode as SurfaceNodes['colorNode']) ?? ours.colorNode,
    maskNode: bothMasks(ours.maskNode, base.maskNode),
    maskShadowNode: bothMasks(ours.maskShadowNode, base.maskShadowNode ?? base.maskNode),
  }
}

/** A view of `base` whose nodes also hold the effect. */
export function deriveMaterial(
  base: MaterialWithNodes,
  shader: NodeShader,
  source: MaterialSource,
): Material {
  let combined: SurfaceNodes | undefined
  let inputs: unknown[] = []

  function getNodes(): SurfaceNodes {
    const isCurrent =
      inputs[nodeSlots.length] === source.version && nodeSlots.every((slot, i) => base[slot] === inputs[i])
    if (!isCurrent) {
      inputs = [...nodeSlots.map((slot) => base[slot]), source.version]
      const movesVertices = Boolean(
        base.positionNode ?? base.castShadowPositionNode ?? Reflect.get(base, 'displacementMap'),
      )
      combined = combineNodes(base, getSurfaceNodes(shader, source.features, movesVertices))
    }
    return combined!
  }

  const view = createMaterialView(base, source)
  blendTranslucentPicture(view, source)
  overrideField(view, 'source', () => source)
  for (const slot of nodeSlots) overrideField(view, slot, () => getNodes()[slot])
  extendMethod(
    view,
    'customProgramCacheKey',
    (original) => () => `${original()} ${shader.name} ${keyOf(source.features)}`,
  )
  if (shader.translucency && 'emissive' in base) {
    // The renderer copies a classic material's fields to a node material, which `this` then is.
    const setupLightingModel = function (this: NodeMaterial, ...args: []): LightingModel {
      const inherited: NodeMaterial = Object.getPrototypeOf(this)
      return addBacklight(inherited.setupLightingModel.apply(this, args), shader.translucency)
    }
    overrideField(view, 'setupLightingModel', () => setupLightingModel)
  }
  return view
}
