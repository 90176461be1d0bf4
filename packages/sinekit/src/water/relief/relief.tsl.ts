// The twin of `relief.glsl.ts`, whose comments explain it.
import { BackSide, DoubleSide, type Material } from 'three'
import {
  faceDirection,
  Fn,
  materialClearcoatNormal,
  materialNormal,
  normalView,
  positionView,
  smoothstep,
  vec2,
  vec3,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { surfaceUniformsOf, uniformNodes, type Vec2, type Vec3 } from '../../webgpu/nodes.js'
import { overrideField } from '../../materials/materialView.js'
import { liquidUv } from '../materials/worldUv.tsl.js'
import { ReliefUniforms } from './ReliefUniforms.js'

const { reliefAngles, reliefSlopes, reliefBends, reliefCrossSlopes } = uniformNodes(
  new ReliefUniforms(),
  surfaceUniformsOf<ReliefUniforms>,
)

const directionOf = (vector: Vec3): Vec3 => vector.div(vector.length().max(1e-20))

/** While a normal is being built, `normalView` is that of the geometry. */
function gradientOf(builder: NodeBuilder): Vec3 {
  const angles = reliefAngles.mul(vec3(liquidUv(builder), 1)).xy.toVar()
  const anglesDx = angles.dFdx().toVar()
  const anglesDy = angles.dFdy().toVar()

  const perPixel = anglesDx.abs().add(anglesDy.abs())
  const fade = (smoothstep(vec2(0.5), vec2(2), perPixel) as unknown as Vec2).oneMinus().toVar()
  const rise = angles.add(reliefBends.mul(angles.yx.sin())).cos().mul(fade).toVar()
  const slope = reliefSlopes.mul(rise).add(reliefCrossSlopes.mul(rise).yx.mul(angles.cos()).mul(fade)).toVar()

  const acrossX = positionView.dFdy().cross(normalView).toVar()
  const acrossY = normalView.cross(positionView.dFdx()).toVar()
  const alongX = directionOf(acrossX.mul(anglesDx.x).add(acrossY.mul(anglesDy.x)))
  const alongY = directionOf(acrossX.mul(anglesDx.y).add(acrossY.mul(anglesDy.y)))
  const gradient = alongX.mul(slope.x).add(alongY.mul(slope.y)).mul(positionView.dFdx().dot(acrossX).sign())

  const side = builder.material?.side
  if (side === DoubleSide) return gradient.mul(faceDirection)
  return side === BackSide ? gradient.negate() : gradient
}

/** Each normal has one tilted node, since a new node means a new program. */
const tiltedNodes = new WeakMap<Node, Vec3>()

function tilt(normalNode: Node): Vec3 {
  let tilted = tiltedNodes.get(normalNode)
  if (!tilted) {
    tilted = Fn((builder) => {
      const normal = vec3(normalNode as Vec3).toVar()
      return normal.sub(gradientOf(builder).mul(normal.dot(normalView))).normalize()
    })()
    tiltedNodes.set(normalNode, tilted)
  }
  return tilted
}

export function addRelief(material: Material, base?: Material): void {
  if (!base) {
    Object.assign(material, { normalNode: tilt(materialNormal) })
    return
  }
  // Of three's materials, the lit ones have an emissive colour.
  if ('emissive' in base)
    overrideField(material, 'normalNode', (own) => tilt((own() as Vec3) ?? materialNormal))
  if ('clearcoat' in base)
    overrideField(material, 'clearcoatNormalNode', (own) => tilt((own() as Vec3) ?? materialClearcoatNormal))
}
