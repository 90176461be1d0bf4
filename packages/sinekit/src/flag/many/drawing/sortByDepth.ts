const DIGIT_BITS = 11
const DIGITS = 2 ** DIGIT_BITS

const starts = new Uint32Array(DIGITS)
let spare = new Uint32Array()

/**
 * Sorts `entries` from far to near, and keeps the order of equals. It is a radix sort, as one that compares takes ten times
 * as long for a long list.
 *
 * @param depths By entry. It is overwritten.
 */
export function sortByDepth(entries: Uint32Array, depths: Float32Array): void {
  const { length } = entries
  const keys = new Uint32Array(depths.buffer)
  // As whole numbers, the bits of positive floats rise with their value, and those of negative ones fall.
  for (let i = 0; i < length; i++) if (keys[entries[i]] < 2 ** 31) keys[entries[i]] ^= 0x7fffffff

  if (spare.length < length) spare = new Uint32Array(length)
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    starts.fill(0)
    for (let i = 0; i < length; i++) starts[(keys[entries[i]] >>> shift) & (DIGITS - 1)]++
    for (let digit = 0, start = 0; digit < DIGITS; digit++) {
      const count = starts[digit]
      starts[digit] = start
      start += count
    }
    for (let i = 0; i < length; i++) spare[starts[(keys[entries[i]] >>> shift) & (DIGITS - 1)]++] = entries[i]
    entries.set(spare.subarray(0, length))
  }
}
