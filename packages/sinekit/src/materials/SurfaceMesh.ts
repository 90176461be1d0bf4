// Types alone. A class cannot declare an accessor over a field of its base class, so the base is retyped.
import { InstancedMesh, Mesh, type Color, type Material } from 'three'

/** A `Mesh`, with `material` as `defineSurfaceProperties` makes it. */
export interface SurfaceMesh extends Mesh {
  /** What it draws with. Assign any material, or `null` for the default one. */
  get material(): Material & { color: Color }
  set material(value: Material | Material[] | null)
}
/** `null` saves making a geometry and a material that would be thrown away. */
export const SurfaceMesh = Mesh as unknown as new (geometry?: null, material?: null) => SurfaceMesh

/** The same for an `InstancedMesh`. */
export interface InstancedSurfaceMesh extends InstancedMesh {
  /** What it draws with. Assign any material, or `null` for the default one. */
  get material(): Material & { color: Color }
  set material(value: Material | Material[] | null)
}
export const InstancedSurfaceMesh = InstancedMesh as unknown as new (
  geometry: undefined,
  material: undefined,
  count: number,
) => InstancedSurfaceMesh
