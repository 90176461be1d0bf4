/** Writes `count` texels from `out[at]` on: each is `source[base + offsets[i]]`, from `i = first` on. */
export function gather(
  out: Int32Array,
  at: number,
  count: number,
  source: Int32Array,
  base: number,
  offsets: Int32Array,
  first: number,
): void {
  for (let i = 0; i < count; i++) out[at + i] = source[base + offsets[first + i]]
}
