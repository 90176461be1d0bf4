// The twin of `addGlow` in `QuakeWater.glsl.ts`.
import type { Material } from 'three'
import { diffuseColor, materialEmissive, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { overrideField } from '../../materials/materialView.js'
import { surfaceUniformsOf, uniformNodes, type Vec3 } from '../../webgpu/nodes.js'
import { WaterUniforms } from './WaterUniforms.js'

const { glow } = uniformNodes(new WaterUniforms(), surfaceUniformsOf<WaterUniforms>)
const noEmissive = vec3(0)

/** Each emissive node has one that glows, since a new node means a new program. */
const glowingNodes = new WeakMap<Node, Vec3>()

function withGlow(emissive: Node): Vec3 {
  if (!glowingNodes.has(emissive))
    glowingNodes.set(emissive, diffuseColor.rgb.mul(glow).add(emissive as Vec3))
  return glowingNodes.get(emissive)!
}

export function addGlow(material: Material, base?: Material): void {
  if (!base) return void Object.assign(material, { emissiveNode: withGlow(materialEmissive) })
  const stockEmissive = 'emissive' in base ? materialEmissive : noEmissive
  overrideField(material, 'emissiveNode', () => withGlow(Reflect.get(base, 'emissiveNode') ?? stockEmissive))
}
