/** Tells which entries of a table of shifts have changed since it last looked. */
export class ShiftChanges {
  /** How many have changed. So many entries of `indices` and `steps` are in use. */
  count = 0
  readonly indices: Int32Array
  /** For each of `indices`, the new shift less the old. */
  readonly steps: Int32Array
  private readonly seen: Int32Array

  constructor(private readonly shifts: Int32Array) {
    this.indices = new Int32Array(shifts.length)
    this.steps = new Int32Array(shifts.length)
    this.seen = new Int32Array(shifts.length)
  }

  /** The next `find` lists every entry, since no shift that wraps is negative. */
  forget(): void {
    this.seen.fill(-1)
  }

  find(): void {
    const { shifts, seen, indices, steps } = this
    let count = 0
    for (let i = 0; i < shifts.length; i++) {
      if (shifts[i] === seen[i]) continue
      indices[count] = i
      steps[count++] = shifts[i] - seen[i]
      seen[i] = shifts[i]
    }
    this.count = count
  }
}
