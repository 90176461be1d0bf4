import { Vector3 } from 'three'
import type { Particles } from './Particles.js'

// Lengths are in units of the cloth's longer side, which acts as about 1.7 m. The numbers were chosen by eye.
const GRAVITY = 5.8
/** The speed of a wind of strength 1. */
const FULL_WIND = 3.3
/** How hard air pushes on the cloth's face, and drags along it. */
const PRESSURE = 4.5
const DRAG = 0.75
/** The share of its speed that cloth loses a second in still air. */
const DAMPING = 1.6
/** The sideways speed of eddies, as a share of the wind's. */
const EDDIES = 0.33
/** Eddies go downwind at this share of its speed. */
const EDDY_DRIFT = 0.55
/** Forces are held for several steps, and a greater share of a velocity a second would overshoot. */
const MAX_RESPONSE = 50

/** What acts on a cloth, in its own space. */
export interface Surroundings {
  readonly down: Vector3
  /** Shorter than 1 for a banner, which feels less wind so that it stays readable. */
  readonly downwind: Vector3
  /** The carrier's own, at the cloth's origin. */
  readonly velocity: Vector3
  readonly angularVelocity: Vector3
  /** The cloth's, as a multiple of a flag's. */
  readonly weight: number
  /** Whether there is no wind, and the carrier stands still. */
  readonly isCalm: boolean
  /** From 0 to 1, this many seconds before the present frame. */
  getWindStrength(secondsAgo: number): number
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
const air = new Vector3()

/** The particles' accelerations from gravity, the air and a turning carrier. */
export class Forces {
  readonly accelerations: Float64Array
  /** The speed of the air past the pins. */
  airSpeed = 0
  /** How far the air has gone, which carries the eddies along. */
  travel = 0
  private readonly normals: Float64Array
  /** The air's velocity as each particle feels it. */
  private readonly airVelocities: Float64Array

  constructor(private readonly particles: Particles) {
    this.accelerations = new Float64Array(3 * particles.count)
    this.normals = new Float64Array(3 * particles.count)
    this.airVelocities = new Float64Array(3 * particles.count)
  }

  /**
   * @param stepSeconds The time between `previous` and `positions`.
   * @param seconds The time until the next call.
   */
  update(surroundings: Surroundings, windStrength: number, stepSeconds: number, seconds: number): void {
    const { down, downwind, velocity, angularVelocity } = surroundings
    wind
      .copy(downwind)
      .multiplyScalar(FULL_WIND * windStrength)
      .sub(velocity)
    this.airSpeed = wind.length()
    this.travel += EDDY_DRIFT * Math.max(this.airSpeed, FULL_WIND * windStrength) * seconds
    flow.copy(wind).normalize()
    // Cloth that streams in the wind has its face this way, unless the wind blows along its pole.
    sideways
      .crossVectors(down, flow)
      .addScaledVector(normal.set(0, 0, 1), 0.05)
      .normalize()
    across.crossVectors(flow, sideways)

    this.findNormals()
    this.findAirVelocities(stepSeconds)
    const isTurning = angularVelocity.lengthSq() > 0
    if (isTurning) this.subtractTurningVelocity(angularVelocity)
    this.findAccelerations(surroundings, stepSeconds)
    if (isTurning) this.addTurningAcceleration(surroundings)
  }

  /** They are not of unit length. */
  private findNormals(): void {
    const { columns, rows, positions } = this.particles
    const stride = 3 * (columns + 1)
    for (let row = 0, at = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++, at += 3) {
        alongX
          .fromArray(positions, column < columns ? at + 3 : at)
          .sub(neighbour.fromArray(positions, column > 0 ? at - 3 : at))
        normal
          .fromArray(positions, row < rows ? at + stride : at)
          .sub(neighbour.fromArray(positions, row > 0 ? at - stride : at))
        normal.cross(alongX).toArray(this.normals, at)
      }
    }
  }

  private findAirVelocities(stepSeconds: number): void {
    const { positions, previous } = this.particles
    const eddySpeed = EDDIES * this.airSpeed
    for (let at = 0; at < positions.length; at += 3) {
      const x = position.fromArray(positions, at).dot(flow) - this.travel
      const y = position.dot(across)
      const z = position.dot(sideways)
      // Three sizes of eddy, with no common period.
      const eddy =
        0.55 * wave(0.27 * x + 0.1 * y) + 0.6 * wave(0.93 * x - 0.5 * y) + 0.45 * wave(1.71 * x + 1.1 * y)
      air
        .fromArray(previous, at)
        .sub(position)
        .multiplyScalar(1 / stepSeconds)
        .add(wind)
      // Puffs, which matter where the wind meets the cloth's face.
      const puff = wave(0.9 * x + 1.3 * z + 0.5 * y) + 0.7 * wave(1.5 * x - 2.1 * z)
      air.addScaledVector(flow, eddySpeed * puff)
      air.addScaledVector(sideways, eddySpeed * eddy).toArray(this.airVelocities, at)
    }
  }

  private findAccelerations({ down, weight }: Surroundings, stepSeconds: number): void {
    const { positions, previous } = this.particles
    const pressure = PRESSURE / weight
    const drag = DRAG / weight
    // Light cloth is damped by the air. Heavy cloth is damped by its own threads, so a slow breeze hardly lifts it.
    const airDamping = DAMPING / Math.max(1, weight) ** 3
    const threadDamping = (DAMPING - airDamping) / stepSeconds
    for (let at = 0; at < this.normals.length; at += 3) {
      const speed = air.fromArray(this.airVelocities, at).length()
      const onFace = air.dot(normal.fromArray(this.normals, at)) / (normal.lengthSq() + 1e-18)
      normal.multiplyScalar(onFace * Math.min(MAX_RESPONSE, pressure * speed + airDamping))
      position.fromArray(positions, at).sub(neighbour.fromArray(previous, at))
      air
        .multiplyScalar(Math.min(MAX_RESPONSE, drag * speed + airDamping))
        .add(normal)
        .addScaledVector(position, -threadDamping)
        .addScaledVector(down, GRAVITY)
      air.toArray(this.accelerations, at)
    }
  }

  private subtractTurningVelocity(angularVelocity: Vector3): void {
    const { positions } = this.particles
    for (let at = 0; at < positions.length; at += 3) {
      carried.crossVectors(angularVelocity, position.fromArray(positions, at))
      air.fromArray(this.airVelocities, at).sub(carried).toArray(this.airVelocities, at)
    }
  }

  /** What throws cloth outward in a turn. */
  private addTurningAcceleration({ velocity, angularVelocity }: Surroundings): void {
    const { positions } = this.particles
    for (let at = 0; at < positions.length; at += 3) {
      carried.crossVectors(angularVelocity, position.fromArray(positions, at)).add(velocity)
      carried
        .cross(angularVelocity)
        .add(position.fromArray(this.accelerations, at))
        .toArray(this.accelerations, at)
    }
  }
}

/** A smooth wave from −1 to 1 with a period of 1. It stands in for a sine, which would be most of the work. */
function wave(cycles: number): number {
  const t = 2 * (cycles - Math.floor(cycles)) - 1
  return 4 * t * (1 - Math.abs(t))
}
