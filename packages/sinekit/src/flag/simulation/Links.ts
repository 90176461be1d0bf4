import type { Particles } from './Particles.js'

/** Each kind of link: the cells that it spans in x and y, and the share of its error that one step corrects. */
export const linkKinds = [
  { x: 2, y: 0, stiffness: 0.03 },
  { x: 0, y: 2, stiffness: 0.03 },
  { x: 1, y: 1, stiffness: 0.3 },
  { x: -1, y: 1, stiffness: 0.3 },
  { x: 0, y: 1, stiffness: 1 },
  { x: 1, y: 0, stiffness: 1 },
] as const

/** No particle strays farther from its nearest pin than this many times its distance in the flat cloth. */
const TETHER_SLACK = 1.01

/** What keeps a cloth's lengths: links between neighbours, and a tether from each particle to its nearest pin. */
export class Links {
  /** Two offsets for each link. */
  readonly ends: Int32Array
  /** For each link: its squared length, and the share of a correction that each end takes. */
  readonly terms: Float64Array
  /** For each particle. */
  readonly nearestPins: Int32Array
  readonly pinDistances: Float64Array

  constructor(private readonly particles: Particles) {
    const { columns, rows, count, pins } = particles
    const pinned = new Set(pins)
    const ends: number[] = []
    const terms: number[] = []
    for (const { x, y, stiffness } of linkKinds) {
      for (let i = 0; i < count; i++) {
        // Across the links' own direction, so that none waits for the one before it.
        const column = y === 0 ? Math.floor(i / (rows + 1)) : i % (columns + 1)
        const row = y === 0 ? i % (rows + 1) : Math.floor(i / (columns + 1))
        if (column + x < 0 || column + x > columns || row + y > rows) continue
        const a = particles.offsetOf(column, row)
        const b = particles.offsetOf(column + x, row + y)
        const [freeA, freeB] = [pinned.has(a) ? 0 : 1, pinned.has(b) ? 0 : 1]
        if (freeA + freeB === 0) continue
        ends.push(a, b)
        const share = stiffness / (freeA + freeB)
        terms.push(particles.restDistanceSq(a, b), freeA * share, freeB * share)
      }
    }
    this.ends = Int32Array.from(ends)
    this.terms = Float64Array.from(terms)

    this.nearestPins = Int32Array.from({ length: count }, (_, i) =>
      pins.reduce((a, b) =>
        particles.restDistanceSq(b, 3 * i) < particles.restDistanceSq(a, 3 * i) ? b : a,
      ),
    )
    this.pinDistances = Float64Array.from(this.nearestPins, (pin, i) =>
      Math.sqrt(particles.restDistanceSq(pin, 3 * i)),
    )
  }

  solve(): void {
    const { ends, terms } = this
    const { positions } = this.particles
    for (let end = 0, term = 0; end < ends.length; end += 2, term += 3) {
      const a = ends[end]
      const b = ends[end + 1]
      const ax = positions[a]
      const ay = positions[a + 1]
      const az = positions[a + 2]
      const bx = positions[b]
      const by = positions[b + 1]
      const bz = positions[b + 2]
      const x = bx - ax
      const y = by - ay
      const z = bz - az
      const lengthSq = x * x + y * y + z * z
      // Near the rest length this equals 1 − rest ÷ length, and it needs no square root.
      const excess = (lengthSq - terms[term]) / (lengthSq + terms[term])
      const moveA = excess * terms[term + 1]
      const moveB = excess * terms[term + 2]
      positions[a] = ax + x * moveA
      positions[a + 1] = ay + y * moveA
      positions[a + 2] = az + z * moveA
      positions[b] = bx - x * moveB
      positions[b + 1] = by - y * moveB
      positions[b + 2] = bz - z * moveB
    }
  }

  /** However hard the cloth is pulled, this keeps it whole. */
  solveTethers(): void {
    const { nearestPins, pinDistances } = this
    const { positions } = this.particles
    for (let i = 0, at = 0; i < nearestPins.length; i++, at += 3) {
      const pin = nearestPins[i]
      const x = positions[at] - positions[pin]
      const y = positions[at + 1] - positions[pin + 1]
      const z = positions[at + 2] - positions[pin + 2]
      const limit = TETHER_SLACK * pinDistances[i]
      const lengthSq = x * x + y * y + z * z
      if (lengthSq <= limit * limit) continue
      const share = limit / Math.sqrt(lengthSq)
      positions[at] = positions[pin] + x * share
      positions[at + 1] = positions[pin + 1] + y * share
      positions[at + 2] = positions[pin + 2] + z * share
    }
  }
}
