/** A `WebGLRenderer`, or a `WebGPURenderer` for the classes of `sinekit/webgpu`. */
export interface AnyRenderer {
  readonly domElement: EventTarget
  readonly outputColorSpace: string
  readonly coordinateSystem: number
}

/** What `update` needs to know about the frame that is about to be drawn. */
export interface Frame {
  renderer: AnyRenderer
  /** The clock, in seconds. Give every object the same value within a frame. */
  seconds: number
  /** Seconds since the last frame, for a clock that can be reset. Defaults to the change in `seconds`. */
  delta?: number
  /** Frames come only when asked for, so the time before an unasked one is idle and does not count. */
  onDemand?: boolean
}

/** An object whose options are also its properties. */
export interface Configurable<Options> {
  /** Replaces all options. Those left out return to their defaults. To change one, assign the property. */
  set(options: Options): void
  /** Called when it needs a frame outside of any animation: an option was assigned, or a picture arrived. */
  onInvalidate?: () => void
}

/** The life cycle that every effect has, and that the React components drive. */
export interface Effect<Options> extends Configurable<Options> {
  /** Call once a frame, before rendering. Returns true while it needs further frames. */
  update(frame: Frame): boolean
  /** Frees what it holds on the GPU. It can be used again afterwards. */
  dispose(): void
}

/** A number that changes whenever the renderer renders. */
export function renderCountOf(renderer: AnyRenderer): number | undefined {
  const { info } = renderer as { info?: { calls?: number; render?: { frame?: number } } }
  return info?.calls ?? info?.render?.frame
}
