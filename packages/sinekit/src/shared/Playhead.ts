import type { Frame } from './frame.js'
import { boolean, check, finite, type Rule, type Rules } from './rules.js'

export interface TimeOptions {
  /** Cycles per second. Negative runs backwards. Without `time`, a change never makes the picture jump. */
  speed?: number
  /**
   * Offset, in cycles.
   * @default 0
   */
  phase?: number
  /** Seconds, or a function that returns them each frame. The cycle position is then `time × speed + phase`. */
  time?: number | (() => number)
  /**
   * Holds the pose and asks for no more frames.
   * @default false
   */
  paused?: boolean
}

export const timeRule: Rule = [
  (value) => Number.isFinite(value) || typeof value === 'function',
  'seconds, or a function that returns them',
]

export const timeRules: Rules<TimeOptions> = { speed: finite, phase: finite, time: timeRule, paused: boolean }

export const TAU = 2 * Math.PI

const wrap = (cycles: number): number => cycles - Math.floor(cycles)

/** Turns frames into a cycle position. */
export class Playhead {
  speed = 0
  /** Unwrapped seconds that have played. */
  seconds = 0
  /** The clock of the last frame. */
  clock?: number
  /** Frames spent paused, which tells how far it has strayed from its peers. */
  private heldFrames = 0
  private cycles = 0
  private wasMoving = false
  private options: TimeOptions = {}

  /** In [0, 1), wrapped in double precision. */
  get position(): number {
    return wrap(this.cycles + (this.options.phase ?? 0))
  }

  get moving(): boolean {
    return !this.options.paused && typeof this.options.time !== 'number' && this.speed !== 0
  }

  set(options: TimeOptions, speed: number): void {
    this.options = options
    this.speed = speed
    if (typeof options.time === 'number') this.seconds = options.time
    if (options.time !== undefined) this.cycles = this.seconds * speed
  }

  advance({ seconds: clock, delta, onDemand }: Frame): void {
    const { time, paused } = this.options
    if (typeof time === 'function') {
      if (!paused || this.clock === undefined) {
        const seconds = time()
        check('sinekit', 'time()', seconds, finite)
        this.seconds = seconds
        this.cycles = seconds * this.speed
      }
    } else if (paused) {
      this.heldFrames++
    } else if (time === undefined) {
      const wasIdle = onDemand && !this.wasMoving
      const step = this.clock === undefined ? clock : wasIdle ? 0 : (delta ?? clock - this.clock)
      this.seconds += step
      this.cycles = wrap(this.cycles + step * this.speed)
    }
    this.clock = clock
    this.wasMoving = this.moving
  }

  /** Like `advance`, but first takes up the position of a peer with the same speed. */
  join(peers: Playhead[], frame: Frame): void {
    const [leader] = peers
      .filter((peer) => peer.speed === this.speed && peer.options.time === undefined)
      .sort((a, b) => a.heldFrames - b.heldFrames)
    if (leader && !this.heldFrames && this.options.time === undefined) {
      Object.assign(this, leader, { options: this.options })
      if (leader.clock === frame.seconds) return
    }
    this.advance(frame)
  }
}
