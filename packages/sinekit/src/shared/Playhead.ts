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
  'a finite number or a function',
]

export const timeRules: Rules<TimeOptions> = { speed: finite, phase: finite, time: timeRule, paused: boolean }

export const TAU = 2 * Math.PI

/** Into [0, 1). The remainder catches a tiny negative number, which rounds up to 1. */
export const wrap = (cycles: number): number => (cycles - Math.floor(cycles)) % 1

/** Turns frames into a cycle position. */
export class Playhead {
  settings: TimeOptions = {}
  /** Unwrapped seconds that have played. */
  played = 0
  /** The clock of the last frame. */
  lastClock?: number
  /** Frames spent paused, which tells how far it has strayed from its peers. */
  heldFrames = 0
  private cycles = 0
  private wasMoving?: boolean

  /** In [0, 1), wrapped in double precision. */
  get cyclePosition(): number {
    return wrap(this.cycles + (this.settings.phase ?? 0))
  }

  get moving(): boolean {
    const { time, paused, speed } = this.settings
    return !paused && typeof time !== 'number' && !!speed
  }

  set(settings: TimeOptions & { speed: number }): void {
    const { time } = (this.settings = settings)
    if (time !== undefined) this.seek(typeof time === 'number' ? time : this.played)
  }

  advance({ seconds: clock, delta, onDemand }: Frame): void {
    const { time, paused, speed } = this.settings
    if (typeof time === 'function') {
      if (!paused || this.lastClock === undefined) this.seek(time())
    } else if (paused) {
      this.heldFrames++
    } else if (time === undefined) {
      const wasIdle = onDemand && !this.wasMoving
      const step = this.lastClock === undefined ? clock : wasIdle ? 0 : (delta ?? clock - this.lastClock)
      this.played += step
      this.cycles = wrap(this.cycles + step * speed!)
    }
    this.lastClock = clock
    this.wasMoving = this.moving
  }

  private seek(seconds: number): void {
    check('sinekit', 'time()', seconds, finite)
    this.played = seconds
    this.cycles = seconds * this.settings.speed!
  }
}

/** Like `advance`, but first takes up the position of a peer with the same speed. */
export function advanceInStep(playhead: Playhead, peers: Playhead[], frame: Frame): void {
  const { settings } = playhead
  const [leader] = peers
    .filter((peer) => peer.settings.speed === settings.speed && peer.settings.time === undefined)
    .sort((a, b) => a.heldFrames - b.heldFrames)
  if (leader && !playhead.heldFrames && settings.time === undefined) {
    Object.assign(playhead, leader, { settings })
    if (leader.lastClock === frame.seconds) return
  }
  playhead.advance(frame)
}
