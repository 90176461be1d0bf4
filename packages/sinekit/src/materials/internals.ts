// The private parts of three's core that the kit uses. Each renderer's are in its own `internals.ts`.
import type { Material } from 'three'

/** Stops a view from sharing its base's listeners, so that disposing of it frees nothing of the base's. */
export function giveOwnListeners(view: Material): void {
  Object.defineProperty(view, '_listeners', { value: {}, writable: true })
}
