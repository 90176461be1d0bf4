import type { Material, Mesh } from 'three'
import type { Surface } from './Surface.js'

type Owner = Mesh & { surface?: Surface }
type Hook = (this: Owner | undefined, ...args: unknown[]) => void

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
      return this.surface?.passes?.getShadowMaterial(kind, assigned.get(this))
    },
    set(this: Owner, material: Material | null | undefined) {
      if (this.surface) assigned.set(this, material ?? undefined)
    },
  })
}

/**
 * Runs `own` from one of three's hooks, and still leaves the hook to the user. Each assignment makes a new function
 * around the one assigned, so a hook that was read earlier keeps its meaning, and a wrapper may call it.
 */
function defineHook(prototype: object, name: string, own: (surface: Surface, args: unknown[]) => void): void {
  const assigned = new WeakMap<object, Hook>()
  const around = (hook?: unknown): Hook =>
    function (...args) {
      // A wrapper may call a saved hook with no `this`. Its own outer function has run `own` by then.
      if (this?.surface) own(this.surface, args)
      if (typeof hook === 'function') hook.apply(this, args)
    }
  const bare = around()
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: object) {
      return assigned.get(this) ?? bare
    },
    set(this: object, hook: unknown) {
      assigned.set(this, around(hook))
    },
  })
}

type RenderArguments = Parameters<Mesh['onBeforeRender']>
type ShadowArguments = Parameters<Mesh['onBeforeShadow']>

/** Routes the materials and render hooks of a mesh class through the `surface` of each instance. */
export function defineSurfaceProperties(prototype: { surface: Surface }): void {
  defineMaterial(prototype)
  defineShadowMaterial(prototype, 'customDepthMaterial', 'depth')
  defineShadowMaterial(prototype, 'customDistanceMaterial', 'distance')
  defineHook(prototype, 'onBeforeRender', (surface, args) => {
    if ((args as RenderArguments)[1]?.overrideMaterial)
      surface.passes?.beforeRender(...(args as RenderArguments))
  })
  defineHook(prototype, 'onAfterRender', (surface, args) => {
    if ((args as RenderArguments)[1]?.overrideMaterial)
      surface.passes?.afterRender(...(args as RenderArguments))
  })
  defineHook(prototype, 'onBeforeShadow', (surface, args) => {
    const [renderer, object, camera] = args as ShadowArguments
    surface.beforeDraw(renderer, camera, object)
  })
}
