import type { WebGLRenderer } from 'three'

/** A `WebGLRenderer`, or a `WebGPURenderer` for the classes of `sinekit/webgpu`. */
export interface AnyRenderer {
  readonly domElement: EventTarget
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

/** The life cycle that every effect has, and that the React bindings drive. */
export interface Effect<Options> {
  /** Replaces all options. Those left out return to their defaults. */
  set(options: Options): void
  /** Call once a frame, before rendering. Returns true while it needs further frames. */
  update(frame: Frame): boolean
  /** Frees what it holds on the GPU. It can be used again afterwards. */
  dispose(): void
  /** Called when it needs a frame outside of any animation, as when a picture arrives. */
  onInvalidate?: () => void
}

/** @external */
interface DeviceLimits {
  backend?: { device?: { limits: { maxTextureDimension2D: number; maxTextureArrayLayers: number } } }
}

export function maxTextureSize(renderer: AnyRenderer): number {
  // WebGPURenderer does not tell the limit of its WebGL 2 back end.
  return (
    (renderer as WebGLRenderer).capabilities?.maxTextureSize ??
    (renderer as DeviceLimits).backend!.device?.limits.maxTextureDimension2D ??
    4096
  )
}

/** At least 256, which WebGL 2 and WebGPU both promise. */
export function maxTextureLayers(renderer: AnyRenderer): number {
  const { backend } = renderer as DeviceLimits
  if (backend?.device) return backend.device.limits.maxTextureArrayLayers
  const gl = (renderer as WebGLRenderer).getContext() as WebGL2RenderingContext
  // A lost context answers null.
  return (gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS) as number | null) ?? 256
}
