import { WebGPURenderer } from 'three/webgpu'

export const renderers = {
  webgl: 'WebGLRenderer',
  webgpu: 'WebGPURenderer',
  forceWebGL: 'WebGPURenderer, forceWebGL',
}

export type RendererName = keyof typeof renderers

export async function createWebGPURenderer(
  canvas: HTMLCanvasElement,
  forceWebGL: boolean,
): Promise<WebGPURenderer> {
  const renderer = new WebGPURenderer({ canvas, forceWebGL, antialias: true })
  await renderer.init()
  return renderer
}

/** Which of `renderers` this really is: without WebGPU, `WebGPURenderer` falls back to WebGL. */
export function nameOf(renderer: object): RendererName {
  if (!(renderer instanceof WebGPURenderer)) return 'webgl'
  return 'isWebGPUBackend' in renderer.backend ? 'webgpu' : 'forceWebGL'
}
