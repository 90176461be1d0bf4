import { Material } from 'three'
import { backingFieldOf, LISTENERS } from './internals.js'
import type { MaterialSource } from './RendererAdapter.js'

// All views of one class of material share their accessors, and so their shape. With a closure for each field, every view
// would have a shape of its own, and the renderer's loops would run several times as slowly.
const BASE = Symbol('base')
const OVERRIDES = Symbol('overrides')

interface Override {
  get(): unknown
  set(value: unknown): void
}

type View = Material & { [BASE]: Record<string, unknown>; [OVERRIDES]: Record<string, Override> }

/** The material that `material` is a view of, or itself. */
export const baseOf = (material: Material): Material =>
  ((material as View)[BASE] as unknown as Material) ?? material

/** Whether a material shows a map's alpha by its own settings. */
export const handlesAlpha = ({ transparent, alphaTest, alphaHash }: Material): boolean =>
  transparent || alphaTest > 0 || alphaHash

const overrideAccessors = new Map<string, PropertyDescriptor>()

/**
 * Makes a field of `view` read as `get` says. That is given the getter that it replaces.
 *
 * @param set By default, writes reach the base.
 */
export function overrideField(
  view: Material,
  name: string,
  get: (before: () => unknown) => unknown,
  set: Override['set'] = (value) => Reflect.set(baseOf(view), name, value),
): void {
  const { [BASE]: base, [OVERRIDES]: overrides } = view as View
  const before = overrides[name]?.get ?? ((): unknown => base[name])
  overrides[name] = { get: get.bind(undefined, before), set }
  if (!overrideAccessors.has(name)) {
    overrideAccessors.set(name, {
      configurable: true,
      // A node material that is copied from the view counts its own versions.
      enumerable: name !== 'version',
      get(this: View) {
        return this[OVERRIDES][name].get()
      },
      set(this: View, value: unknown) {
        this[OVERRIDES][name].set(value)
      },
    })
  }
  Object.defineProperty(view, name, overrideAccessors.get(name)!)
  // `WebGPURenderer` copies every enumerable field, and the base's value would then undo the override.
  const backingField = backingFieldOf(name)
  if (backingField in base) Object.defineProperty(view, backingField, { configurable: true })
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

const viewPrototypes = new WeakMap<object, Map<string, object>>()

/** A prototype that passes each of the base's own fields on, and inherits the rest from the base's class. */
function viewPrototypeFor(base: Material): object {
  const names = Object.getOwnPropertyNames(base).filter((name) => name !== LISTENERS)
  const classPrototype = Object.getPrototypeOf(base)
  const byNames = viewPrototypes.get(classPrototype) ?? new Map<string, object>()
  viewPrototypes.set(classPrototype, byNames)
  let prototype = byNames.get(names.join())
  if (prototype) return prototype

  // `WebGPURenderer` lists a prototype's accessors once for each constructor, to tell materials apart by their values.
  const constructor = { value: new Proxy(base.constructor, {}), writable: true }
  byNames.set(names.join(), (prototype = Object.create(classPrototype, { constructor }) as object))
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      enumerable: Object.prototype.propertyIsEnumerable.call(base, name),
      get(this: View) {
        return this[BASE][name]
      },
      set(this: View, value: unknown) {
        Reflect.set(this[BASE], name, value)
      },
    })
  }
  return prototype
}

/**
 * A material that reads and writes `base` itself, so later changes need no copying. It has its own identity, so the
 * renderer gives it its own program.
 */
export function createMaterialView<Base extends Material>(base: Base, source: MaterialSource): Base {
  const { id, uuid } = new Material() as Material & { id: number }
  const view: Base = Object.create(viewPrototypeFor(base), {
    [BASE]: { value: base },
    [OVERRIDES]: { value: {} },
    // So that disposing of it frees nothing of the base's.
    [LISTENERS]: { value: {}, writable: true },
    // Not enumerable, as in three: `WebGPURenderer` copies each field of a classic material, and `id` is read-only.
    id: { value: id },
    uuid: { value: uuid, writable: true },
    // A copy of the view's own fields would take parts of the effect along.
    clone: { value: () => base.clone() },
  })

  let baseVersion: number | undefined
  function getVersion(): number {
    // The base may have gained a field, such as `defines`. A renderer asks for the version before it reads those.
    if (base.version !== baseVersion) Object.setPrototypeOf(view, viewPrototypeFor(base))
    baseVersion = base.version
    return baseVersion + source.version
  }
  overrideField(view, 'version', getVersion, () => (base.needsUpdate = true))
  return view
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
