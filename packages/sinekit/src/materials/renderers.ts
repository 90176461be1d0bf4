/** A `WebGLRenderer`, or a `WebGPURenderer` for the classes of `sinekit/webgpu`. */
export interface AnyRenderer {
  readonly domElement: EventTarget
  readonly outputColorSpace: string
  readonly coordinateSystem: number
}

/** A number that changes whenever the renderer renders. */
export function renderCountOf(renderer: AnyRenderer): number | undefined {
  const { info } = renderer as { info?: { calls?: number; render?: { frame?: number } } }
  return info?.calls ?? info?.render?.frame
}
