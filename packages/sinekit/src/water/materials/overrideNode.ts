import type { Material } from 'three'
import type { Node } from 'three/webgpu'
import { overrideField } from '../../materials/materialView.js'

/** Makes a node slot of `view` read as `change` of what it held before. Writes still reach `base`. */
export function overrideNode(
  view: Material,
  base: Material,
  slot: string,
  change: (node: Node | null) => Node | null,
): void {
  const derived = Object.getOwnPropertyDescriptor(view, slot)?.get
  overrideField(view, slot, () => change((derived ? derived.call(view) : Reflect.get(base, slot)) ?? null))
}
