import { Color, MeshStandardMaterial } from 'three'
import type { OptionReaders } from '../options/OptionStore.js'
import { withDefault, type OrDefault, type ValuesOf } from '../options/optionTable.js'
import { color, fraction, truthy, type ColorLike } from '../options/optionTypes.js'
import type { SurfaceMaterial } from './RendererAdapter.js'

export const surfaceOptions = {
  /**
   * Multiplies the picture.
   * @default 'white'
   */
  color,
  /**
   * Multiplies the picture's alpha. Shadows are cut at 0.5.
   * @default 1
   */
  opacity: withDefault(fraction, 1),
  /** Whether the renderer's tone mapping applies. By default, only with `shading="lit"`. */
  toneMapped: truthy,
  /**
   * With `shading="lit"`, as in `MeshStandardMaterial`.
   * @default 1
   */
  roughness: withDefault(fraction, 1),
  /**
   * With `shading="lit"`, as in `MeshStandardMaterial`.
   * @default 0
   */
  metalness: withDefault(fraction, 0),
}

type SurfaceValues = ValuesOf<typeof surfaceOptions>

/** The surface options read and write the mesh's default material, so these have a value even when left out. */
export interface SurfaceProperties {
  /** A live `Color`: changing its channels shows in the next frame. */
  get color(): Color
  set color(value: OrDefault<ColorLike>)
  toneMapped: boolean
}

export const surfaceOptionReaders: OptionReaders<
  { surface: { defaultMaterial: SurfaceMaterial } },
  SurfaceValues
> = {
  color: ({ surface }) => surface.defaultMaterial.color,
  opacity: ({ surface }) => surface.defaultMaterial.opacity,
  toneMapped: ({ surface }) => surface.defaultMaterial.toneMapped,
  roughness: ({ surface }) => surface.defaultMaterial.roughness,
  metalness: ({ surface }) => surface.defaultMaterial.metalness,
}

export const WHITE: Readonly<Color> = new Color(1, 1, 1)

/** What the options last set `toneMapped` to. A default material starts with it off. */
const appliedToneMapped = new WeakMap<SurfaceMaterial, boolean>()

const hasUsersToneMapped = (material: SurfaceMaterial): boolean =>
  material.toneMapped !== (appliedToneMapped.get(material) ?? false)

/** Copies all that a user can set on a default material. `target` keeps its own shaders and effect. */
export function copySettings(source: SurfaceMaterial, target: SurfaceMaterial): void {
  const { defines } = target
  MeshStandardMaterial.prototype.copy.call(target, source as unknown as MeshStandardMaterial)
  Object.assign(target, { defines, needsUpdate: true })
  appliedToneMapped.set(target, appliedToneMapped.get(source) ?? false)
}

/** Passes one changed option on to the material, and leaves alone whatever else the user set there. */
export function applySurfaceOption(
  material: SurfaceMaterial,
  name: PropertyKey,
  values: SurfaceValues & { shading: string },
): void {
  if (name === 'color') material.color.copy(values.color ?? WHITE)
  if (name === 'opacity' || name === 'roughness' || name === 'metalness') material[name] = values[name]
  if (name === 'toneMapped' || (name === 'shading' && !hasUsersToneMapped(material))) {
    const toneMapped = values.toneMapped ?? values.shading === 'lit'
    if (material.toneMapped !== toneMapped) material.needsUpdate = true
    material.toneMapped = toneMapped
    appliedToneMapped.set(material, toneMapped)
  }
}
