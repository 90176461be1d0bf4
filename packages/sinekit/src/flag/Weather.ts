import type { Frame } from '../shared/frame.js'
import { Playhead, type TimeOptions } from '../shared/Playhead.js'
import { resolveOptions } from '../shared/rules.js'
import { gustedStrength, windDefaults, windRules, type WindOptions } from './wind.js'

/** The wind as one flag feels it, by that flag's own time. */
export class Gusts {
  private readonly playhead = new Playhead()
  private wind = windDefaults

  get blowing(): number {
    return gustedStrength(this.wind.strength, this.wind.gusts, this.playhead.played)
  }

  set(wind: WindOptions & typeof windDefaults, flag: TimeOptions): void {
    this.wind = wind
    this.playhead.set({ time: wind.time ?? flag.time, paused: flag.paused || wind.paused, speed: 1 })
  }

  /** Returns true while the strength keeps changing. */
  advance(frame: Frame): boolean {
    this.playhead.advance(frame)
    return this.playhead.moving && this.wind.strength > 0 && this.wind.gusts > 0
  }
}

/** A gusting wind for any number of flags, which take it as their `weather`. To change it, give them a new one. */
export class Weather {
  /** @internal */
  readonly settings: WindOptions & typeof windDefaults

  constructor(options: WindOptions = {}) {
    this.settings = resolveOptions('Wind', options, windRules, windDefaults)
  }

  /**
   * Lends a flag the `time` and `paused` that it lacks, and sets its gusts. A flag reaches them only through this
   * method, so an app with no wind carries none of their code.
   * @internal
   */
  blowOn(flag: TimeOptions, gusts = new Gusts()): Gusts {
    flag.time ??= this.settings.time
    flag.paused ??= this.settings.paused
    gusts.set(this.settings, flag)
    return gusts
  }
}
