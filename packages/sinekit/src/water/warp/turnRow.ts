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
