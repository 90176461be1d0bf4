import { Material } from 'three'
import { giveOwnListeners } from './internals.js'
import type { MaterialSource } from './RendererAdapter.js'

const bases = new WeakMap<Material, Material>()

/** The material that `material` is a view of, or itself. */
export const baseOf = (material: Material): Material => bases.get(material) ?? material

/** Whether a material shows a map's alpha by its own settings. */
export const handlesAlpha = ({ transparent, alphaTest, alphaHash }: Material): boolean =>
  transparent || alphaTest > 0 || alphaHash

/** Makes a field of `view` read as `get` says. Writes still reach its base. */
export function overrideField(view: Material, name: string, get: () => unknown): void {
  const base = baseOf(view)
  const set = (value: unknown): boolean => Reflect.set(base, name, value)
  Object.defineProperty(view, name, { configurable: true, enumerable: true, get, set })
}

type MethodName = 'onBeforeCompile' | 'onBeforeRender' | 'customProgramCacheKey'

/**
 * Replaces a method of `view` with `extend` of the base's, which the user may assign at any time. A user's wrapper
 * may call a method that it read from the view earlier. That call runs only the base's method of that time.
 */
export function extendMethod<Name extends MethodName>(
  view: Material,
  name: Name,
  extend: (original: Material[Name]) => Material[Name],
): void {
  const base = baseOf(view)
  let last: { original: unknown; method: unknown } | undefined
  overrideField(view, name, () => {
    const original = base[name]
    if (original !== last?.original) {
      const extended = extend(original.bind(base) as Material[Name])
      const method = function (this: unknown, ...args: unknown[]): unknown {
        return Reflect.apply(this === view ? extended : original, base, args)
      }
      last = { original, method }
    }
    return last.method
  })
}

/**
 * A material that reads and writes `base` itself, so later changes need no copying. It has its own identity, so the
 * renderer gives it its own program.
 */
export function createMaterialView<Base extends Material>(base: Base, source: MaterialSource): Base {
  const view: Base = Object.create(base)
  bases.set(view, base)
  for (const key of Object.keys(base)) overrideField(view, key, () => base[key as keyof Base])
  giveOwnListeners(view)

  const { id, uuid } = new Material() as Material & { id: number }
  return Object.defineProperties(view, {
    // Not enumerable, as in three: `WebGPURenderer` copies each field of a classic material, and `id` is read-only.
    id: { value: id },
    uuid: { value: uuid, writable: true },
    version: { get: () => base.version + source.version, set: () => (base.needsUpdate = true) },
    // A copy of the view's own fields would take parts of the effect along.
    clone: { value: () => base.clone() },
  })
}

/** Makes `view` blend a translucent picture that its base would not. Cut at one half, thin lines vanish far away. */
export function blendTranslucentPicture(view: Material, source: MaterialSource): void {
  const base = baseOf(view)
  if (!('map' in base)) return
  overrideField(view, 'transparent', () => base.transparent || (source.isTranslucent && !handlesAlpha(base)))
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
