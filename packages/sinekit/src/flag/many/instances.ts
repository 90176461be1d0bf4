import type { InstancedBufferAttribute } from 'three'
import { FlagState } from '../FlagState.js'

/** The attribute with each instance's aspect, phase and cell. */
export const FLAG_ATTRIBUTE = 'flag'
/** Cells that stand for no picture. */
export const PLAIN = -1
export const HIDDEN = -2

/** The uniforms of many flags. `frontTexture` is the array texture, and a span of 0 follows each flag's aspect. */
export class FlagsState extends FlagState {
  cellColumns = 1
  cellSide = 1
}

/** Has instances `from` up to `to` uploaded, as one range together with any that are already waiting. */
export function touch(attribute: InstancedBufferAttribute, from: number, to: number): void {
  const [range] = attribute.updateRanges
  const start = Math.min(from * attribute.itemSize, range?.start ?? Infinity)
  const end = Math.max(to * attribute.itemSize, range ? range.start + range.count : 0)
  if (end === start) return
  attribute.clearUpdateRanges()
  attribute.addUpdateRange(start, end - start)
  attribute.needsUpdate = true
}
