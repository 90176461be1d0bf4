import { MathUtils } from 'three'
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

/** The `stiffness` of a flag's cloth. Below it the soft links weaken, and above it the threads also resist bending. */
export const FLAG_STIFFNESS = 0.2
/** Silk's soft links have this share of a flag's strength. */
const SILK = 0.1
/** The share of a bend that one step takes out of canvas, for cells of this size. More than the most would ring. */
const CANVAS = { straightening: 0.2, spacing: 1 / 24, most: 0.5 }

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
  /** The share of a bend that one step takes out, along x and along y. */
  private readonly straightening: number[]

  /** @param clothStiffness From 0 for silk to 1 for canvas. */
  constructor(
    private readonly particles: Particles,
    clothStiffness: number,
  ) {
    const { columns, rows, count, pins } = particles
    const isFree = new Uint8Array(count).fill(1)
    for (const pin of pins) isFree[pin / 3] = 0
    const ends = new Int32Array(2 * linkKinds.length * count)
    const terms = new Float64Array(3 * linkKinds.length * count)
    let links = 0
    const softness = MathUtils.lerp(SILK, 1, Math.min(1, clothStiffness / FLAG_STIFFNESS))
    for (const { x, y, stiffness } of linkKinds) {
      const correction = stiffness < 1 ? softness * stiffness : 1
      for (let i = 0; i < count; i++) {
        // Across the links' own direction, so that none waits for the one before it.
        const column = y === 0 ? Math.floor(i / (rows + 1)) : i % (columns + 1)
        const row = y === 0 ? i % (rows + 1) : Math.floor(i / (columns + 1))
        if (column + x < 0 || column + x > columns || row + y > rows) continue
        const a = particles.offsetOf(column, row)
        const b = particles.offsetOf(column + x, row + y)
        const freeA = isFree[a / 3]
        const freeB = isFree[b / 3]
        if (freeA + freeB === 0) continue
        const share = correction / (freeA + freeB)
        ends[2 * links] = a
        ends[2 * links + 1] = b
        terms[3 * links] = particles.restDistanceSq(a, b)
        terms[3 * links + 1] = freeA * share
        terms[3 * links + 2] = freeB * share
        links++
      }
    }
    this.ends = ends.subarray(0, 2 * links)
    this.terms = terms.subarray(0, 3 * links)
    this.nearestPins = new Int32Array(count)
    this.pinDistances = new Float64Array(count)
    for (let i = 0; i < count; i++) this.tether(i)

    const firmness = Math.max(0, MathUtils.inverseLerp(FLAG_STIFFNESS, 1, clothStiffness)) ** 2
    // The same curve bends a finer grid less at each particle.
    this.straightening = [particles.width / columns, particles.height / rows].map((spacing) =>
      Math.min(CANVAS.most, firmness * CANVAS.straightening * (CANVAS.spacing / spacing) ** 4),
    )
  }

  private tether(index: number): void {
    const { particles } = this
    const { pins } = particles
    let nearestSq = Infinity
    for (let i = 0; i < pins.length; i++) {
      const distanceSq = particles.restDistanceSq(pins[i], 3 * index)
      if (distanceSq >= nearestSq) continue
      nearestSq = distanceSq
      this.nearestPins[index] = pins[i]
    }
    this.pinDistances[index] = Math.sqrt(nearestSq)
  }

  /** Links hardly feel a gentle bend, so this draws each particle toward the line between its neighbours. */
  private straighten(x: number, y: number, share: number): void {
    const { particles } = this
    const { columns, rows, positions } = particles
    const stride = particles.offsetOf(x, y)
    for (let row = y; row <= rows - y; row++) {
      const end = particles.offsetOf(columns - x + 1, row)
      for (let at = particles.offsetOf(x, row); at < end; at++) {
        const move = (share / 6) * (positions[at - stride] + positions[at + stride] - 2 * positions[at])
        positions[at - stride] -= move
        positions[at] += 2 * move
        positions[at + stride] -= move
      }
    }
  }

  solve(): void {
    const [alongX, alongY] = this.straightening
    if (alongX > 0) {
      this.straighten(1, 0, alongX)
      this.straighten(0, 1, alongY)
      this.particles.holdPins()
    }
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
