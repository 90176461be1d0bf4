import { InstancedMesh } from 'three'
import { MastParts } from '../mast.js'

/** The masts of many flags, in one draw call. */
export class Masts extends InstancedMesh {
  readonly parts: MastParts

  constructor(capacity = 0) {
    const parts = new MastParts(capacity > 2000 ? 6 : 12)
    super(parts.geometry, parts.materialFor(undefined), capacity)
    this.parts = parts
  }

  // Rays are for the flags: thousands of thin masts would only slow them.
  override raycast(): void {}

  override dispose(): void {
    super.dispose()
    this.parts.dispose()
  }
}
