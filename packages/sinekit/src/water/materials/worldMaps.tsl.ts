// The twin of `worldMaps.glsl.ts`. These nodes are set only under `align="world"`.
import type { Material } from 'three'
import { bool, context, Fn } from 'three/tsl'
import type { Node, TextureNode } from 'three/webgpu'
import { overrideField } from '../../materials/materialView.js'
import { extendContext } from '../../webgpu/internals.js'
import { worldUv } from './worldUv.tsl.js'
import { isLiquidMap } from './LiquidMap.js'
import { worldNormalOf } from './worldNormals.tsl.js'

/** Textures that name no UVs ask the context for them. Light and AO maps get no answer, and keep their own. */
const worldUvContext = { getUV: ({ value }: TextureNode) => (isLiquidMap(value) ? worldUv() : null) }

/** A shadow's mask is built before its maps are. */
const alignShadow = (mask: Node | null): Node =>
  Fn((builder) => {
    extendContext(builder, worldUvContext)
    return mask ?? bool(true)
  })()

const alignColor = (outer: Node | null): Node => context(outer as Node, worldUvContext)

/** Materials with no such node of their own share one, and so share programs. */
const plainNodes = new Map<unknown, Node>()

/** Makes a node anew only when its input has changed, since a new node means a new program. */
function rememberLast(create: (input: Node | null) => Node): (input: Node | null) => Node {
  const withNoInput = plainNodes.get(create) ?? create(null)
  plainNodes.set(create, withNoInput)
  let last = { input: null as Node | null, output: withNoInput }
  return (input) => {
    if (input !== last.input) last = { input, output: input ? create(input) : withNoInput }
    return last.output
  }
}

export function addWorldAlignment(view: Material, base: Material, alignsToWorld: () => boolean): void {
  function override(slot: string, align: (unaligned: Node | null) => Node | null): void {
    overrideField(view, slot, (before) => {
      const node = (before() as Node | undefined) ?? null
      return alignsToWorld() ? align(node) : node
    })
  }

  override('contextNode', rememberLast(alignColor))
  override('maskShadowNode', rememberLast(alignShadow))
  override('normalNode', (own) => own ?? worldNormalOf(base, 'normalNode'))
  override('clearcoatNormalNode', (own) => own ?? worldNormalOf(base, 'clearcoatNormalNode'))
}
