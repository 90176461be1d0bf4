import type { Material } from 'three'
import type { Node } from 'three/webgpu'

/** Makes a node slot of `view` read as `change` of what it held before. Writes still reach `base`. */
export function overrideNode(
  view: Material,
  base: Material,
  slot: string,
  change: (node: Node | null) => Node | null,
): void {
  const derived = Object.getOwnPropertyDescriptor(view, slot)?.get
  Object.defineProperty(view, slot, {
    configurable: true,
    enumerable: true,
    get: () => change((derived ? derived.call(view) : Reflect.get(base, slot)) ?? null),
    set: (node: Node | null) => Reflect.set(base, slot, node),
  })
}
