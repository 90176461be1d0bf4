import type { Color, ColorRepresentation, Material, MaterialParameters, Mesh } from 'three'
import type { AnyRenderer } from './frame.js'
import { boolean, color, fraction, type Rules } from './rules.js'

export interface SurfaceOptions {
  /**
   * Multiplies the picture.
   * @default 'white'
   */
  color?: ColorRepresentation
  /**
   * Multiplies the picture's alpha. Zero alpha is discarded, and shadows cut at 0.5.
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

export const surfaceDefaults = { opacity: 1, roughness: 1, metalness: 0 }

export const surfaceRules: Rules<SurfaceOptions> = {
  color,
  opacity: fraction,
  toneMapped: boolean,
  roughness: fraction,
  metalness: fraction,
}

/** What an effect needs of its material, whichever renderer that is for. */
export interface SurfaceMaterial extends Material {
  color: Color
  roughness: number
  metalness: number
  /**
   * Whether the picture or the opacity asks for blending.
   * @internal
   */
  blends?: boolean
  /** @internal */
  setLit(lit: boolean): void
  /**
   * The longest side of a texture that its renderer takes.
   * @internal
   */
  maxSide(renderer: AnyRenderer): number
  /**
   * Only `WebGLRenderer` needs separate materials for shadows: for depth, then for distance.
   * @internal
   */
  shadows?: readonly Material[]
}

export function wear(mesh: Mesh, material: SurfaceMaterial): void {
  mesh.material = material
  ;[mesh.customDepthMaterial, mesh.customDistanceMaterial] = material.shadows ?? []
}

export function applySurface(
  material: SurfaceMaterial,
  options: SurfaceOptions & typeof surfaceDefaults & { shading: string },
): void {
  const { color = 0xffffff, opacity, roughness, metalness, shading, toneMapped = shading === 'lit' } = options
  material.needsUpdate = material.toneMapped !== toneMapped
  material.setValues({ color, opacity, roughness, metalness, toneMapped } as MaterialParameters)
  material.setLit(shading === 'lit')
}

/** Blends only where needed: an opaque mesh sorts better, and shows through transmissive glass. */
export function applyBlending(material: SurfaceMaterial, translucent: boolean): void {
  const blends = translucent || material.opacity < 1
  // Only on a change, so that the user's own `transparent` lasts.
  if (blends === !!material.blends) return
  material.transparent = material.blends = blends
}

/**
 * Runs `listener` before the mesh is drawn, to the screen or to a shadow map, and leaves both hooks free for the
 * user to assign. Outside shadow maps it is told the material.
 */
export function beforeDraw(mesh: Mesh, listener: (renderer: AnyRenderer, material?: Material) => void): void {
  type Hook = ((...args: unknown[]) => void) & { ours?: true }
  for (const hook of ['onBeforeRender', 'onBeforeShadow']) {
    let assigned: Hook | undefined
    const both: Hook = (...args) => {
      listener(args[0] as AnyRenderer, hook === 'onBeforeRender' ? (args[4] as Material) : undefined)
      assigned?.apply(mesh, args)
    }
    both.ours = true
    Object.defineProperty(mesh, hook, {
      get: () => both,
      // fiber resets a removed prop to the value that a fresh mesh has.
      set: (value?: Hook) => (assigned = value?.ours ? undefined : value),
    })
  }
}
