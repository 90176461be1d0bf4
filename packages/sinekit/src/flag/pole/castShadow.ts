import type { Object3D } from 'three'

const assigned = new WeakMap<Object3D, boolean | undefined>()

/** Has a flag cast a shadow while it is on a pole, unless `castShadow` is assigned. `null` undoes that. */
export function defineCastShadow<Flag extends Object3D & { options: object }>(
  prototype: Flag,
  isOnPole: (flag: Flag) => boolean,
): void {
  Object.defineProperty(prototype, 'castShadow', {
    configurable: true,
    get(this: Flag) {
      return assigned.get(this) ?? isOnPole(this)
    },
    set(this: Flag, value: boolean | null | undefined) {
      // Object3D's constructor assigns its own default before the options exist.
      if (this.options) assigned.set(this, value ?? undefined)
    },
  })
}

/** Call after `Object3D.copy`, which assigns the value in use. */
export function copyCastShadow(source: Object3D, target: Object3D): void {
  assigned.set(target, assigned.get(source))
}
