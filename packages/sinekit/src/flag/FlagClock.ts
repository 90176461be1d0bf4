import { TAU } from '../math.js'
import type { OptionSource } from '../options/OptionStore.js'
import type { Frame } from '../time/Frame.js'
import { Cycle, Playhead } from '../time/Playhead.js'
import type { FlagValues } from './flagOptions.js'
import type { Weather } from './wind/Weather.js'

/** A flag's time, from its own options and its weather. Its own `time` comes first for its waves, the weather's for gusts. */
export class FlagClock {
  weather: Weather | undefined = undefined
  /** Its phase while it is given none. */
  defaultPhase = 0
  /** The seconds by which it went on in the last frame. It is 0 while it stands or runs back. */
  step = 0
  private lastSeconds = NaN
  private readonly playhead: Playhead
  private readonly gustPlayhead: Playhead
  private readonly cycle = new Cycle()
  private readonly values: FlagValues

  constructor(private readonly options: OptionSource<FlagValues>) {
    this.values = options.values
    this.playhead = new Playhead(options)
    this.gustPlayhead = new Playhead(options)
  }

  get paused(): boolean {
    return this.values.paused ?? this.weather?.options.values.paused ?? false
  }

  /** Whether it is paused, and no `time` number has moved it on in the last frame. */
  get isStill(): boolean {
    return this.paused && this.step === 0
  }

  get phase(): number {
    return this.values.phase ?? this.defaultPhase
  }

  get seconds(): number {
    return this.playhead.seconds
  }

  /** θ, in radians. */
  get angle(): number {
    return TAU * this.cycle.position(this.playhead, this.values.speed, this.phase)
  }

  get gustSeconds(): number {
    return this.gustPlayhead.seconds
  }

  /** Takes up changes of `time` and `paused`. */
  followOptions(): void {
    const { time } = this.values
    const weather = this.weather?.options.values
    this.playhead.follow(time ?? weather?.time, this.paused)
    this.gustPlayhead.follow(weather?.time ?? time, this.paused || weather?.paused === true)
    // A weather's `time` that fails is reported once by the weather, rather than by each of its flags.
    const weatherOptions = weather?.time === undefined ? undefined : this.weather?.options
    this.playhead.reporter = (time === undefined && weatherOptions) || this.options
    this.gustPlayhead.reporter = weatherOptions ?? this.options
  }

  /** For what moves by `step`: call when it has yet to settle. Returns true if another frame may move it. */
  keepRunning(): boolean {
    this.playhead.keepRunning()
    return this.playhead.running
  }

  /** Returns true while it needs further frames. */
  advance(frame: Frame, isPinned: boolean): boolean {
    const { playhead, gustPlayhead, values, weather } = this
    const gusting = isPinned && values.wind === undefined && weather?.isGusting === true
    const waving = values.speed !== 0

    // A weather changes without telling its flags.
    if (weather) this.followOptions()
    playhead.advance(frame, waving || gusting)
    this.cycle.advance(playhead, values.speed)
    const step = playhead.seconds - this.lastSeconds
    this.step = step > 0 ? step : 0
    this.lastSeconds = playhead.seconds
    // Sharing the result means that a `time` function is called once.
    const inStep = gustPlayhead.time === playhead.time && gustPlayhead.pausedFrames === playhead.pausedFrames
    if (inStep && gustPlayhead.paused === playhead.paused) gustPlayhead.copy(playhead)
    else gustPlayhead.advance(frame, gusting)
    return (waving && playhead.running) || (gusting && gustPlayhead.running)
  }
}
