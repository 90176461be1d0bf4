// three's nodes orient normal and bump maps by the UV attribute. These do so by world position.
import { DoubleSide, TangentSpaceNormalMap } from 'three'
import {
  faceDirection,
  Fn,
  materialNormal,
  materialReference,
  normalView,
  positionView,
  vec2,
} from 'three/tsl'
import type { Float, Vec2, Vec3, Vec4 } from '../../webgpu/nodes.js'
import { worldUv } from './worldUv.tsl.js'
import type { MaterialWithMaps } from './mapSlots.js'

type NodeSlot = 'normalNode' | 'clearcoatNormalNode'
type BaseMaterial = MaterialWithMaps & { normalMapType?: number }

const fieldOf = <Value>(name: string, type: string): Value =>
  materialReference(name, type) as unknown as Value

/** three builds a normal with the context's UVs cleared, so they are named again. */
const sampleMap = (name: string, uv: Vec2): Vec4 =>
  fieldOf<Vec4>(name, 'texture').context({ getUV: () => uv }) as unknown as Vec4

/** Solves for the directions in which the UVs grow, from how they and the position change across a pixel. */
const tiltByNormalMap = (map: string, scale: string): Vec3 =>
  Fn((builder) => {
    const uv = worldUv().toVar()
    const acrossX = positionView.dFdy().cross(normalView)
    const acrossY = normalView.cross(positionView.dFdx())
    const tangent = acrossX.mul(uv.dFdx().x).add(acrossY.mul(uv.dFdy().x)).toVar()
    const bitangent = acrossX.mul(uv.dFdx().y).add(acrossY.mul(uv.dFdy().y)).toVar()
    const length = tangent.length().max(bitangent.length()).max(1e-20)

    const texel = sampleMap(map, uv).xyz.mul(2).sub(1).toVar()
    let tilt = texel.xy.mul(fieldOf<Vec2>(scale, 'vec2')).div(length)
    if (builder.material?.side === DoubleSide) tilt = tilt.mul(faceDirection)
    return tangent.mul(tilt.x).add(bitangent.mul(tilt.y)).add(normalView.mul(texel.z)).normalize()
  })()

const tiltByBumpMap = (): Vec3 =>
  Fn(() => {
    const uv = worldUv().toVar()
    const heightAt = (at: Vec2): Float => sampleMap('bumpMap', at).r
    const slope = vec2(heightAt(uv.add(uv.dFdx())), heightAt(uv.add(uv.dFdy())))
      .sub(heightAt(uv))
      .mul(fieldOf<Float>('bumpScale', 'float'))
      .toVar()

    const alongX = positionView.dFdx().normalize()
    const acrossX = positionView.dFdy().normalize().cross(normalView)
    const acrossY = normalView.cross(alongX)
    const area = alongX.dot(acrossX).mul(faceDirection)
    const gradient = acrossX.mul(slope.x).add(acrossY.mul(slope.y)).mul(area.sign())
    return normalView.mul(area.abs()).sub(gradient).normalize()
  })()

let nodes: Record<'normal' | 'objectSpace' | 'bump' | 'clearcoat', Vec3> | undefined

export function worldNormalOf(base: BaseMaterial, slot: NodeSlot): Vec3 | null {
  nodes ??= {
    normal: tiltByNormalMap('normalMap', 'normalScale'),
    objectSpace: materialNormal.context({ getUV: worldUv }) as unknown as Vec3,
    bump: tiltByBumpMap(),
    clearcoat: tiltByNormalMap('clearcoatNormalMap', 'clearcoatNormalScale'),
  }
  if (slot === 'clearcoatNormalNode') return base.clearcoatNormalMap ? nodes.clearcoat : null
  if (base.normalMap) return base.normalMapType === TangentSpaceNormalMap ? nodes.normal : nodes.objectSpace
  return base.bumpMap ? nodes.bump : null
}
