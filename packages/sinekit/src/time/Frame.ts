import type { Camera } from 'three'
import type { AnyRenderer } from '../materials/renderers.js'

/** What `update` needs to know about the frame that is about to be drawn. */
export interface Frame {
  renderer: AnyRenderer
  /** The clock, in seconds. Give every object the same value within a frame. */
  seconds: number
  /** Seconds since the last frame, for a clock that can be reset. Defaults to the change in `seconds`. */
  delta?: number
  /** Frames come only when asked for, so the time before an unasked one is idle and does not count. */
  onDemand?: boolean
  /** The scene's camera. `WebGPURenderer` does not tell it to a shadow pass, which needs it for a flag's detail. */
  camera?: Camera
}
