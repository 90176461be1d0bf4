import { Material } from 'three'

const bases = new WeakMap<Material, Material>()

/** The material that `material` is a view of, or itself. */
export const baseOf = (material: Material): Material => bases.get(material) ?? material

/**
 * A material that is `base` in all but `overrides`. It reads and writes `base` itself, so later changes need no
 * copying. It has its own identity, so the renderer gives it its own program.
 *
 * @param extraVersion Added to the base's version, for what else calls for a new program.
 */
export function createMaterialView<Base extends Material>(
  base: Base,
  overrides: object,
  extraVersion: () => number,
): Base {
  const view: Base = Object.create(base)
  for (const key of Object.keys(base) as (keyof Base)[]) {
    Object.defineProperty(view, key, {
      configurable: true,
      enumerable: true,
      get: () => base[key],
      set: (value) => (base[key] = value),
    })
  }

  const { id, uuid } = new Material() as Material & { id: number }
  let ownVersion = 0
  const identity = {
    uuid,
    _listeners: {},
    get version(): number {
      return base.version + extraVersion() + ownVersion
    },
    set version(_: number) {
      ownVersion++
    },
  }
  // Not enumerable, as in three: `WebGPURenderer` copies each field of a classic material, and `id` is read-only.
  Object.defineProperty(view, 'id', { value: id })
  Object.defineProperties(view, Object.getOwnPropertyDescriptors(identity))
  Object.defineProperties(view, Object.getOwnPropertyDescriptors(overrides))
  bases.set(view, base)
  return view
}

/** The views that one mesh has made. They are kept, because some passes swap a mesh's material every frame. */
export class MaterialViews {
  private readonly views = new Map<Material, Material>()

  constructor(private readonly derive: (base: Material) => Material) {}

  get(base: Material): Material {
    let view = this.views.get(base)
    if (!view) this.views.set(base, (view = this.derive(base)))
    base.addEventListener('dispose', this.onBaseDispose)
    return view
  }

  dispose(): void {
    for (const base of this.views.keys()) this.forget(base)
  }

  private readonly onBaseDispose = ({ target }: { target: Material }): void => this.forget(target)

  private forget(base: Material): void {
    base.removeEventListener('dispose', this.onBaseDispose)
    this.views.get(base)?.dispose()
    this.views.delete(base)
  }
}
