import type { Material, Mesh } from 'three'
import type { Surface } from './Surface.js'

type Owner = Mesh & { surface?: Surface }
/** `this` is undefined when a user's wrapper calls the hook that it replaced. Our part has already run by then. */
type Hook<Arguments extends unknown[], This> = (this: This | undefined, ...args: Arguments) => void

function defineMaterial(prototype: object): void {
  Object.defineProperty(prototype, 'material', {
    configurable: true,
    get(this: Owner) {
      return this.surface?.material
    },
    set(this: Owner, value: unknown) {
      // Mesh's constructor assigns a placeholder before the surface exists.
      if (this.surface) this.surface.material = value
    },
  })
}

/** Made only when a shadow is drawn. A material that the user assigns gets the effect too. */
function defineShadowMaterial(prototype: object, name: string, kind: 'depth' | 'distance'): void {
  const assigned = new WeakMap<object, Material | undefined>()
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Owner) {
      return this.surface?.passes?.getShadowMaterial(kind, assigned.get(this.surface))
    },
    set(this: Owner, material: Material | null | undefined) {
      if (this.surface) assigned.set(this.surface, material ?? undefined)
    },
  })
}

type RenderArguments = Parameters<Mesh['onBeforeRender']>
type ShadowArguments = Parameters<Mesh['onBeforeShadow']>

/**
 * Runs `own` from one of three's hooks, and still leaves the hook to the user. Each assignment makes a new function
 * around the one assigned, so a hook that was read earlier keeps its meaning, and a wrapper may call it.
 */
export function defineHook<Arguments extends unknown[], This = Owner>(
  prototype: object,
  name: string,
  own: Hook<Arguments, This>,
): void {
  const assigned = Symbol(name)
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Record<symbol, unknown>) {
      return this[assigned] ?? own
    },
    set(this: Record<symbol, Hook<Arguments, This>>, hook: unknown) {
      this[assigned] = function (...args) {
        own.apply(this, args)
        if (typeof hook === 'function') hook.apply(this, args)
      }
    },
  })
}

/** Routes the materials and render hooks of a mesh class through the `surface` of each instance. */
export function defineSurfaceProperties(prototype: { surface: Surface }): void {
  defineMaterial(prototype)
  defineShadowMaterial(prototype, 'customDepthMaterial', 'depth')
  defineShadowMaterial(prototype, 'customDistanceMaterial', 'distance')
  defineHook<RenderArguments>(prototype, 'onBeforeRender', function (renderer, scene) {
    if (scene?.overrideMaterial) this?.surface?.passes?.prepareOverride(renderer)
  })
  defineHook<ShadowArguments>(prototype, 'onBeforeShadow', function (renderer, object, camera) {
    this?.surface?.beforeDraw(renderer, camera, object)
  })
}
