import { Color, MeshStandardMaterial } from 'three'
import type { OptionReaders } from '../options/OptionStore.js'
import { color, fraction, truthy, type ColorLike, type OptionTypes } from '../options/optionTypes.js'
import type { SurfaceMaterial } from './RendererAdapter.js'

export interface SurfaceOptions {
  /**
   * Multiplies the picture.
   * @default 'white'
   */
  color?: ColorLike
  /**
   * Multiplies the picture's alpha. Shadows are cut at 0.5.
   * @default 1
   */
  opacity?: number
  /** Whether the renderer's tone mapping applies. By default, only with `shading="lit"`. */
  toneMapped?: boolean
  /**
   * With `shading="lit"`, as in `MeshStandardMaterial`.
   * @default 1
   */
  roughness?: number
  /**
   * With `shading="lit"`, as in `MeshStandardMaterial`.
   * @default 0
   */
  metalness?: number
}

/** The surface options as properties. They read and write the mesh's default material. */
export interface SurfaceProperties {
  /** A live `Color`: changing its channels shows in the next frame. */
  get color(): Color
  set color(value: ColorLike | null | undefined)
  opacity: number
  toneMapped: boolean
  roughness: number
  metalness: number
}

export interface SurfaceValues {
  color: Color | undefined
  opacity: number
  toneMapped: boolean | undefined
  roughness: number
  metalness: number
}

export const surfaceDefaults: SurfaceValues = {
  color: undefined,
  opacity: 1,
  toneMapped: undefined,
  roughness: 1,
  metalness: 0,
}

export const surfaceOptionTypes: OptionTypes<SurfaceValues> = {
  color,
  opacity: fraction,
  toneMapped: truthy,
  roughness: fraction,
  metalness: fraction,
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
