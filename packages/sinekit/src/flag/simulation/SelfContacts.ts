import type { Particles } from './Particles.js'

/** Particles keep this many cells apart, which is too little room for another to slip between them. */
const GAP = 0.95
/** Those within this many cells may touch before the next search. */
const SEARCH = 1.35
const CONTACTS_PER_PARTICLE = 6

/** Keeps folds from passing through each other. */
export class SelfContacts {
  /** The particles' offsets, sorted by `keys`. The order changes little between searches. */
  private readonly order: Int32Array
  private readonly keys: Float64Array
  private readonly pairs: Int32Array
  private pairsEnd = 0

  constructor(private readonly particles: Particles) {
    this.order = Int32Array.from({ length: particles.count }, (_, i) => 3 * i)
    this.keys = new Float64Array(particles.count)
    this.pairs = new Int32Array(2 * CONTACTS_PER_PARTICLE * particles.count)
  }

  /** Call when the cloth has a wholly new pose, for which `sort` would be slow. */
  reset(): void {
    const { positions } = this.particles
    this.order.sort((a, b) => positions[a] - positions[a + 1] - (positions[b] - positions[b + 1]) || a - b)
    this.pairsEnd = 0
  }

  /** Finds the pairs that are close now, but not in the flat cloth. */
  search(): void {
    const { order, keys, pairs, particles } = this
    const { positions } = particles
    const range = SEARCH * particles.spacing
    this.sort()
    let end = 0
    for (let i = 0; i < order.length; i++) {
      const a = order[i]
      const ax = positions[a]
      const ay = positions[a + 1]
      const az = positions[a + 2]
      const lastKey = keys[i] + range
      for (let j = i + 1; j < order.length && keys[j] < lastKey; j++) {
        const b = order[j]
        const x = positions[b] - ax
        if (x > range || x < -range) continue
        const y = positions[b + 1] - ay
        const z = positions[b + 2] - az
        if (x * x + y * y + z * z > range * range) continue
        if (particles.restDistanceSq(a, b) < range * range || end === pairs.length) continue
        pairs[end++] = a
        pairs[end++] = b
      }
    }
    this.pairsEnd = end
  }

  solve(): void {
    const { pairs, pairsEnd } = this
    const { positions, spacing } = this.particles
    const gapSq = (GAP * spacing) ** 2
    for (let i = 0; i < pairsEnd; i += 2) {
      const a = pairs[i]
      const b = pairs[i + 1]
      const x = positions[b] - positions[a]
      const y = positions[b + 1] - positions[a + 1]
      const z = positions[b + 2] - positions[a + 2]
      const lengthSq = x * x + y * y + z * z
      if (lengthSq >= gapSq) continue
      const move = (0.5 * (lengthSq - gapSq)) / (lengthSq + gapSq)
      positions[a] += x * move
      positions[a + 1] += y * move
      positions[a + 2] += z * move
      positions[b] -= x * move
      positions[b + 1] -= y * move
      positions[b + 2] -= z * move
    }
  }

  /** An insertion sort along the diagonal, on which both flying and hanging cloth are spread out. */
  private sort(): void {
    const { order, keys } = this
    const { positions } = this.particles
    for (let i = 0; i < order.length; i++) {
      const offset = order[i]
      const key = Math.SQRT1_2 * (positions[offset] - positions[offset + 1])
      let place = i
      for (; place > 0 && keys[place - 1] > key; place--) {
        keys[place] = keys[place - 1]
        order[place] = order[place - 1]
      }
      keys[place] = key
      order[place] = offset
    }
  }
}
