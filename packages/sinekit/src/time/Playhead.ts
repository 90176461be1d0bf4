import { wrapCycles } from '../math.js'
import type { Reporter } from '../options/OptionStore.js'
import type { Frame } from './Frame.js'
import type { Time } from './timeOptions.js'
import { TimeReader } from './TimeReader.js'

/** Turns frames, `time` and `paused` into the seconds that an effect has played. */
export class Playhead {
  time: Time | undefined = undefined
  paused = false
  seconds = 0
  /** The seconds by which the canvas's clock moved it in the last frame. */
  step = 0
  /** The canvas's clock in the last frame. */
  clock: number | undefined = undefined
  /** How many frames it has sat out, which tells how far it has strayed from others. */
  pausedFrames = 0
  private wasRunning = false
  private timeReader: TimeReader | undefined = undefined

  /** @param reporter The options that `time` comes from, which hear of a function that fails. */
  constructor(public reporter: Reporter) {}

  /** Whether `seconds` may differ in the next frame. */
  get running(): boolean {
    return !this.paused && typeof this.time !== 'number'
  }

  /** A `time` number moves it at once, even while paused, so that a slider can scrub. */
  follow(time: Time | undefined, paused: boolean): void {
    this.time = time
    this.paused = paused
    if (typeof time === 'number') this.seconds = time
  }

  /** @param moving Whether the effect will ask for the next frame because of this playhead. */
  advance(frame: Frame, moving: boolean): void {
    const { time, paused, clock } = this
    this.step = 0
    if (typeof time === 'function') {
      this.timeReader ??= new TimeReader()
      if (!paused || clock === undefined)
        this.seconds = this.timeReader.read(time, frame.seconds, this.reporter) ?? this.seconds
    } else if (paused) {
      this.pausedFrames++
    } else if (time === undefined) {
      this.step = this.stepTo(frame)
      this.seconds += this.step
    }
    this.clock = frame.seconds
    this.wasRunning = this.running && moving
  }

  /** Call after `advance`, if the next frame is asked for after all. The time until then will count. */
  keepRunning(): void {
    this.wasRunning = this.running
  }

  /** Takes up the position of another, so that both go on in step. */
  copy(source: Playhead): void {
    this.seconds = source.seconds
    this.clock = source.clock
    this.pausedFrames = source.pausedFrames
    this.wasRunning = source.wasRunning
  }

  /** The seconds that `frame` adds to a playhead that follows the canvas. */
  stepTo({ seconds, delta, onDemand }: Frame): number {
    // An effect that mounts late starts from the canvas's clock, as if it had always been there.
    if (this.clock === undefined) return seconds
    // On demand, the first delta after a rest is the whole rest.
    if (onDemand && !this.wasRunning) return 0
    return delta ?? seconds - this.clock
  }
}

/** A position that goes round at some speed. It is wrapped in double precision, so it never loses its evenness. */
export class Cycle {
  private cycles = 0

  /** Call once after each `advance` of the playhead. Summing the steps means that a new speed makes no jump. */
  advance(playhead: Playhead, speed: number): void {
    this.cycles = wrapCycles(this.unwrapped(playhead, speed) + playhead.step * speed)
  }

  turn(cycles: number): void {
    this.cycles = wrapCycles(this.cycles + cycles)
  }

  /** In [0, 1). */
  position(playhead: Playhead, speed: number, phase: number): number {
    return wrapCycles(this.unwrapped(playhead, speed) + phase)
  }

  copy(source: Cycle): void {
    this.cycles = source.cycles
  }

  private unwrapped(playhead: Playhead, speed: number): number {
    return playhead.time === undefined ? this.cycles : playhead.seconds * speed
  }
}
