import { inject } from 'vitest'

/** What the build calls an internal member. */
export const builtName = (name) => inject('shortNames')[name] ?? name

/** A flag's uniforms, or one of them. */
export function stateOf(flag, name = undefined) {
  const state = flag[builtName('surface')][builtName('state')]
  return name ? state[builtName(name)] : state
}
