/** Rows that are copied together. They share each offset and each turn of the loop. */
export const BAND = 8

/**
 * The per-texel loop of a whole frame: copies columns `x` to `end` of a band, whose rows start at `from` and `to`.
 * Those two are in bytes, four to a texel, and the rest is in texels.
 * `DataView` has cheaper bounds checks than `Int32Array`, and `| 0` spares an overflow check.
 */
export function copyBand(
  out: DataView,
  tiles: DataView,
  offsets: Int32Array,
  from: Int32Array,
  to: Int32Array,
  x: number,
  end: number,
): void {
  // Array patterns would allocate an iterator.
  const { 0: from0, 1: from1, 2: from2, 3: from3, 4: from4, 5: from5, 6: from6, 7: from7 } = from
  const { 0: to0, 1: to1, 2: to2, 3: to3, 4: to4, 5: to5, 6: to6, 7: to7 } = to
  for (; x < end; x++) {
    const offset = offsets[x] << 2
    const at = x << 2
    out.setInt32((to0 + at) | 0, tiles.getInt32((from0 + offset) | 0, true), true)
    out.setInt32((to1 + at) | 0, tiles.getInt32((from1 + offset) | 0, true), true)
    out.setInt32((to2 + at) | 0, tiles.getInt32((from2 + offset) | 0, true), true)
    out.setInt32((to3 + at) | 0, tiles.getInt32((from3 + offset) | 0, true), true)
    out.setInt32((to4 + at) | 0, tiles.getInt32((from4 + offset) | 0, true), true)
    out.setInt32((to5 + at) | 0, tiles.getInt32((from5 + offset) | 0, true), true)
    out.setInt32((to6 + at) | 0, tiles.getInt32((from6 + offset) | 0, true), true)
    out.setInt32((to7 + at) | 0, tiles.getInt32((from7 + offset) | 0, true), true)
  }
}

/**
 * Rotates a row of `texels` to the left by `step`, in place. It goes the shorter way round, so that a small step in
 * either direction is one block copy and a few texels.
 *
 * @param step Less than `width` in size. A negative one turns it to the right.
 * @param spare Room for half a row.
 */
export function turnRow(
  texels: Int32Array,
  start: number,
  width: number,
  step: number,
  spare: Int32Array,
): void {
  const end = start + width
  const left = step < 0 ? step + width : step
  const right = width - left
  if (left < right) {
    for (let i = 0; i < left; i++) spare[i] = texels[start + i]
    texels.copyWithin(start, start + left, end)
    for (let i = 0; i < left; i++) texels[start + right + i] = spare[i]
  } else {
    for (let i = 0; i < right; i++) spare[i] = texels[start + left + i]
    texels.copyWithin(start + right, start, start + left)
    for (let i = 0; i < right; i++) texels[start + i] = spare[i]
  }
}
