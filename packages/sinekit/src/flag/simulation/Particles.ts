import { Vector3, type Vector3Like } from 'three'
import { sampleParticles } from '../shapes/particles/particles.js'
import { TAU } from '../../math.js'

// As shares of the cloth's width.
const GATHER = 0.035
const PLEAT_WIDTH = 0.25
/** Particles keep this many cells from an obstacle, because the drawn surface cuts the corners between them. */
export const CLEARANCE = 0.4
/** The share of its sliding that a particle loses in each step of contact. */
const FRICTION = 0.05

const ONE = { x: 1, y: 1, z: 1 }
const point = new Vector3()

/**
 * The particles of a cloth, in rows from its bottom left corner. Lengths are in units of the cloth's longer side, so
 * that a flag of any size moves alike. Each array has x, y and z for every particle, and an "offset" is that of an x.
 */
export class Particles {
  readonly count: number
  readonly positions: Float64Array
  /** The positions one step earlier, which hold the velocities. */
  readonly previous: Float64Array
  /** Those of the flat cloth. */
  readonly rest: Float64Array
  /** The offsets of those that are held. */
  pins: number[] = []
  /** Whether they are a top edge, which is gathered a little, so that it hangs in soft folds and not as a card. */
  isGathered = false
  /** Whether the pleats of that edge stand out to the front alone. */
  hasWall = false
  width = 1
  height = 1

  /** @param columns The cells along x. */
  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.count = (columns + 1) * (rows + 1)
    this.positions = new Float64Array(3 * this.count)
    this.previous = new Float64Array(3 * this.count)
    this.rest = new Float64Array(3 * this.count)
  }

  /** The shorter side of a cell. */
  get spacing(): number {
    return Math.min(this.width / this.columns, this.height / this.rows)
  }

  /** The longer side of a cell. */
  get widestSpacing(): number {
    return Math.max(this.width / this.columns, this.height / this.rows)
  }

  offsetOf(column: number, row: number): number {
    return 3 * (row * (this.columns + 1) + column)
  }

  /** The pose is scaled with it. */
  setSize(width: number, height: number): void {
    const { columns, rows, rest } = this
    for (const array of [this.positions, this.previous]) {
      for (let at = 0; at < array.length; at += 3) {
        array[at] *= width / this.width
        array[at + 1] *= height / this.height
      }
    }
    this.width = width
    this.height = height
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        rest[this.offsetOf(column, row)] = (width * column) / columns
        rest[this.offsetOf(column, row) + 1] = (height * row) / rows
      }
    }
  }

  flatten(): void {
    this.positions.set(this.rest)
    this.previous.set(this.rest)
  }

  /** Takes the pose and the velocities of a cloth with another grid. */
  resample(source: Particles): void {
    const { columns, rows } = this
    const [width, height] = [source.columns + 3, source.rows + 3]
    const image = { data: new Float32Array(4 * width * height), width, height }
    for (const name of ['positions', 'previous'] as const) {
      source.toTexels(image.data, ONE, source[name])
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++)
          sampleParticles(image, column / columns, row / rows, point).toArray(
            this[name],
            this.offsetOf(column, row),
          )
      }
    }
  }

  /** Puts the pins where they are held. */
  holdPins(): void {
    const { pins, positions, rest, width, columns } = this
    const wavenumber = TAU / Math.max(PLEAT_WIDTH * width, (4 * width) / columns)
    for (let i = 0; i < pins.length; i++) {
      const pin = pins[i]
      const x = rest[pin] - width / 2
      positions[pin] = rest[pin] - (this.isGathered ? GATHER * x : 0)
      positions[pin + 1] = rest[pin + 1]
      // Waves of this height take up the slack.
      positions[pin + 2] = this.isGathered
        ? ((2 * Math.sqrt(GATHER)) / wavenumber) * (Math.cos(wavenumber * x) + Number(this.hasWall))
        : 0
    }
  }

  /** How far the farthest pin is from its place in the flat cloth. */
  getPinGap(): number {
    const { pins, positions, rest } = this
    const gapOf = (pin: number): number =>
      Math.hypot(positions[pin] - rest[pin], positions[pin + 1] - rest[pin + 1], positions[pin + 2])
    return Math.max(...pins.map(gapOf))
  }

  /** The squared distance between two particles in the flat cloth. */
  restDistanceSq(a: number, b: number): number {
    const x = this.rest[a] - this.rest[b]
    const y = this.rest[a + 1] - this.rest[b + 1]
    return x * x + y * y
  }

  /** Adds to a particle's velocity, given as the distance that it would go in one step. */
  kick(offset: number, step: Vector3, share: number): void {
    this.previous[offset] -= share * step.x
    this.previous[offset + 1] -= share * step.y
    this.previous[offset + 2] -= share * step.z
  }

  /** Moves a particle out of an obstacle, which slows its sliding. */
  slideTo(offset: number, target: Vector3): void {
    target.toArray(this.positions, offset)
    point.fromArray(this.previous, offset).lerp(target, FRICTION).toArray(this.previous, offset)
  }

  /** Writes the positions for `particleShape`. The border carries each line straight on, so the edges stay in place. */
  toTexels(texels: Float32Array, scale: Vector3Like, positions = this.positions): void {
    const { columns, rows } = this
    const stride = 4 * (columns + 3)
    for (let row = 0; row <= rows; row++) {
      const first = (row + 1) * stride + 4
      const last = first + 4 * columns
      for (let axis = 0; axis < 3; axis++) {
        const factor = axis === 0 ? scale.x : axis === 1 ? scale.y : scale.z
        for (let column = 0; column <= columns; column++) {
          texels[first + 4 * column + axis] = factor * positions[this.offsetOf(column, row) + axis]
        }
        texels[first - 4 + axis] = 2 * texels[first + axis] - texels[first + 4 + axis]
        texels[last + 4 + axis] = 2 * texels[last + axis] - texels[last - 4 + axis]
      }
    }
    const top = (rows + 2) * stride
    for (let i = 0; i < stride; i++) {
      texels[i] = 2 * texels[stride + i] - texels[2 * stride + i]
      texels[top + i] = 2 * texels[top - stride + i] - texels[top - 2 * stride + i]
    }
  }
}
