import type { Material, Texture } from 'three'

/** The maps of the surface itself, which move with the liquid. Light and AO maps belong to the place, and stay still. */
export const mapSlots = [
  'map',
  'emissiveMap',
  'alphaMap',
  'normalMap',
  'bumpMap',
  'roughnessMap',
  'metalnessMap',
  'diffuseRoughnessMap',
  'specularMap',
  'specularColorMap',
  'specularIntensityMap',
  'anisotropyMap',
  'clearcoatMap',
  'clearcoatNormalMap',
  'clearcoatRoughnessMap',
  'iridescenceMap',
  'iridescenceThicknessMap',
  'sheenColorMap',
  'sheenRoughnessMap',
  'transmissionMap',
  'thicknessMap',
  'displacementMap',
] as const

export type MapSlot = (typeof mapSlots)[number]

export type MaterialWithMaps = Material & Partial<Record<MapSlot, Texture | null>>
