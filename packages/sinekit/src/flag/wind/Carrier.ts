import { Quaternion, Vector3, type Matrix4 } from 'three'

/** Moves that are further apart than this are separate jumps, and no motion. */
const LONGEST_INTERVAL = 0.25
/** It has stopped once this many of its usual intervals have passed with no move. */
const INTERVALS_TO_STOP = 1.6
/** A turn by more radians than this in one move is a teleport. */
const TELEPORT_ANGLE = 0.8

const position = new Vector3()
const scale = new Vector3()
const rotation = new Quaternion()
const turn = new Quaternion()
const measured = new Vector3()

/**
 * The motion of whatever carries a flag. It is timed from one move to the next and not by frames, because physics or a
 * network may move it less often than it is drawn.
 */
export class Carrier {
  /** Both are in the space that `update`'s matrix leads to. */
  readonly velocity = new Vector3()
  readonly angularVelocity = new Vector3()
  private readonly position = new Vector3(NaN)
  private readonly rotation = new Quaternion()
  /** The velocity of the last move, even if it was not believed. */
  private readonly lastMeasured = new Vector3()
  private sinceMove = Infinity
  private lastInterval = 0
  private usualInterval = 0
  /** Whether it has moved while the clock stood, as on the first frame after a rest. */
  private hasUntimedMove = false

  /** Whether it moves, or has just made what may be the first move of many. */
  get isMoving(): boolean {
    return (
      this.hasUntimedMove || this.sinceMove <= (this.usualInterval * INTERVALS_TO_STOP || LONGEST_INTERVAL)
    )
  }

  /** Whatever way it has gone since the last `update` is not felt. */
  skipTo(matrix: Matrix4): void {
    matrix.decompose(this.position, this.rotation, scale)
    this.hasUntimedMove = false
  }

  /**
   * @param seconds Of the flag's clock since the last call. While that stands, so does the velocity.
   * @param teleportSpeed A velocity that changes by more than this in one move is a teleport, which is not felt.
   */
  update(matrix: Matrix4, seconds: number, teleportSpeed: number): void {
    matrix.decompose(position, rotation, scale)
    // Also after a placement that was not finite.
    if (Number.isNaN(this.position.lengthSq() + this.rotation.w)) return this.skipTo(matrix)
    turn.copy(this.rotation).invert().premultiply(rotation).normalize()
    const hasMoved = !position.equals(this.position) || Math.abs(turn.w) < 1 - 1e-12
    this.hasUntimedMove = hasMoved && seconds === 0
    if (seconds === 0) return

    this.sinceMove += seconds
    if (hasMoved) this.measureMove(seconds, teleportSpeed)
    else if (!this.isMoving) this.stop()
  }

  private measureMove(seconds: number, teleportSpeed: number): void {
    const interval = this.sinceMove
    // One move alone may be a jump. So may a move after a long frame, but a slow machine has no others.
    const followsAnother = interval <= Math.max(LONGEST_INTERVAL, seconds)
    const angle = 2 * Math.acos(Math.min(1, Math.abs(turn.w)))
    measured.subVectors(position, this.position).divideScalar(followsAnother ? interval : seconds)
    if (followsAnother && measured.distanceTo(this.lastMeasured) < teleportSpeed && angle < TELEPORT_ANGLE) {
      this.velocity.copy(measured)
      this.angularVelocity.set(turn.x, turn.y, turn.z).setLength((Math.sign(turn.w) * angle) / interval)
    }
    this.lastMeasured.copy(measured)
    this.usualInterval = followsAnother ? Math.max(interval, this.lastInterval) : 0
    this.lastInterval = followsAnother ? interval : 0
    this.sinceMove = 0
    this.position.copy(position)
    this.rotation.copy(rotation)
  }

  private stop(): void {
    this.velocity.setScalar(0)
    this.angularVelocity.setScalar(0)
    this.lastMeasured.setScalar(0)
  }
}
