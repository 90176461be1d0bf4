import { BRDF_Lambert, diffuseColor, normalView } from 'three/tsl'
import type { LightingModel } from 'three/webgpu'
import type { Float, Vec3 } from './nodes.js'

/** Lets light that reaches the far side of a surface show through it. */
export function addBacklight<Model extends LightingModel>(
  model: Model,
  translucency: Float | undefined,
): Model {
  if (!translucency) return model
  const direct = model.direct.bind(model)
  model.direct = (light, builder) => {
    direct(light, builder)
    const fromBehind = normalView
      .dot(light.lightDirection as Vec3)
      .negate()
      .max(0)
    const diffuse = BRDF_Lambert({ diffuseColor: diffuseColor.rgb }) as unknown as Vec3
    const directDiffuse = light.reflectedLight.directDiffuse as Vec3
    directDiffuse.addAssign(
      diffuse
        .mul(light.lightColor as Vec3)
        .mul(fromBehind)
        .mul(translucency),
    )
  }
  return model
}
