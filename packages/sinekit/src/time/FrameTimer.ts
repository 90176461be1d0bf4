import type { Frame } from './Frame.js'

/** Measures real seconds between frames, for what follows the scene's motion rather than a `time`. */
export class FrameTimer {
  private clock: number | undefined = undefined

  /** The seconds since the last call, or 0 the first time. */
  tick({ seconds, delta }: Frame): number {
    const elapsed = this.clock === undefined ? 0 : (delta ?? seconds - this.clock)
    this.clock = seconds
    return elapsed
  }
}
