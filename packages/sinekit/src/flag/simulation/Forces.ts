import { Vector3 } from 'three'
import type { Particles } from './Particles.js'

// Lengths are in units of the cloth's longer side, which acts as about 1.7 m. The numbers were chosen by eye.
const GRAVITY = 5.8
/** The speed of a wind of strength 1. */
const FULL_WIND = 5.2
/** How hard air pushes on the cloth's face, and drags along it. */
const PRESSURE = 4.5
const DRAG = 0.75
/** The share of its speed that cloth loses a second in still air. */
const DAMPING = 1.6
/** The sideways speed of eddies, as a share of the wind's. */
const EDDIES = 0.36
/** Forces are held for several steps, and a greater share of a velocity a second would overshoot. */
const MAX_RESPONSE = 50

/** What acts on a cloth, in its own space. */
export interface Surroundings {
  readonly down: Vector3
  readonly downwind: Vector3
  /** The carrier's own, at the cloth's origin. */
  readonly velocity: Vector3
  readonly angularVelocity: Vector3
  /** From 0 to 1, this many seconds before the present frame. */
  getWindLevel(secondsAgo: number): number
}

const wind = new Vector3()
const flow = new Vector3()
const sideways = new Vector3()
const across = new Vector3()
const position = new Vector3()
const neighbour = new Vector3()
const alongX = new Vector3()
const normal = new Vector3()
const carried = new Vector3()
const relative = new Vector3()
const acceleration = new Vector3()

/** The particles' accelerations from gravity, the air and a turning carrier. */
export class Forces {
  readonly accelerations: Float64Array
  /** The speed of the air past the pins. */
  airSpeed = 0
  /** How far the air has gone, which carries the eddies along. */
  travel = 0

  constructor(private readonly particles: Particles) {
    this.accelerations = new Float64Array(3 * particles.count)
  }

  /**
   * @param stepSeconds The time between `previous` and `positions`.
   * @param seconds The time until the next call.
   */
  update(surroundings: Surroundings, windLevel: number, stepSeconds: number, seconds: number): void {
    const { columns, rows, positions, previous } = this.particles
    const { down, downwind, velocity, angularVelocity } = surroundings
    const isTurning = angularVelocity.lengthSq() > 0
    wind
      .copy(downwind)
      .multiplyScalar(FULL_WIND * windLevel)
      .sub(velocity)
    this.airSpeed = wind.length()
    this.travel += 0.55 * this.airSpeed * seconds
    flow.copy(wind).normalize()
    // Cloth that streams in the wind has its face this way, unless the wind blows along its pole.
    sideways
      .crossVectors(down, flow)
      .addScaledVector(normal.set(0, 0, 1), 0.05)
      .normalize()
    across.crossVectors(flow, sideways)
    const eddySpeed = EDDIES * this.airSpeed

    const stride = 3 * (columns + 1)
    for (let row = 0, at = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++, at += 3) {
        position.fromArray(positions, at)
        alongX
          .fromArray(positions, column < columns ? at + 3 : at)
          .sub(neighbour.fromArray(positions, column > 0 ? at - 3 : at))
        normal
          .fromArray(positions, row < rows ? at + stride : at)
          .sub(neighbour.fromArray(positions, row > 0 ? at - stride : at))
        normal.cross(alongX)

        const eddy = eddyAt(position.dot(flow) - this.travel, position.dot(across))
        relative
          .fromArray(previous, at)
          .sub(position)
          .multiplyScalar(1 / stepSeconds)
          .add(wind)
        relative
          .addScaledVector(sideways, eddySpeed * eddy)
          .addScaledVector(flow, 0.5 * eddySpeed * eddy * Math.abs(eddy))
        acceleration.copy(down).multiplyScalar(GRAVITY)
        if (isTurning) {
          carried.crossVectors(angularVelocity, position)
          relative.sub(carried)
          acceleration.add(carried.add(velocity).cross(angularVelocity))
        }

        const speed = relative.length()
        const onFace = relative.dot(normal) / (normal.lengthSq() + 1e-18)
        acceleration.addScaledVector(normal, onFace * Math.min(MAX_RESPONSE, PRESSURE * speed + DAMPING))
        acceleration.addScaledVector(relative, DRAG * speed + DAMPING).toArray(this.accelerations, at)
      }
    }
  }
}

/** A smooth wave from −1 to 1 with a period of 1. It stands in for a sine, which would be most of the work. */
function wave(cycles: number): number {
  const t = 2 * (cycles - Math.floor(cycles)) - 1
  return 4 * t * (1 - Math.abs(t))
}

/** Three sizes of eddy, with no common period. */
const eddyAt = (along: number, across: number): number =>
  0.55 * wave(0.27 * along + 0.1 * across) +
  0.6 * wave(0.93 * along - 0.5 * across) +
  0.45 * wave(1.71 * along + 1.1 * across)
