import type { InstancedBufferAttribute } from 'three'

/** Each range is a call to the GPU. Past this many, one call for the whole buffer is quicker. */
const MAX_RANGES = 1024

/** Has the items `from` up to `to` uploaded, besides any that are already waiting. */
export function markForUpload(attribute: InstancedBufferAttribute, from: number, to = from + 1): void {
  const { updateRanges, itemSize, array } = attribute
  const start = from * itemSize
  const end = Math.min(to * itemSize, array.length)
  if (!(start >= 0 && start < end)) return

  const last = updateRanges.at(-1)
  if (last && start <= last.start + last.count && end >= last.start) {
    const lastEnd = last.start + last.count
    last.start = Math.min(start, last.start)
    last.count = Math.max(end, lastEnd) - last.start
  } else if (updateRanges.length < MAX_RANGES) {
    attribute.addUpdateRange(start, end - start)
  } else {
    attribute.clearUpdateRanges()
    attribute.addUpdateRange(0, array.length)
  }
  attribute.needsUpdate = true
}
