import { WebGPURenderer } from 'three/webgpu'

export const renderers = {
  webgl: 'WebGLRenderer',
  webgpu: 'WebGPURenderer',
  forceWebGL: 'WebGPURenderer, forceWebGL',
}

export type RendererName = keyof typeof renderers

/** On a canvas that it was given, `WebGPURenderer` keeps its WebGL context, which counts against the limit. */
class ReleasingRenderer extends WebGPURenderer {
  override async dispose(): Promise<void> {
    await super.dispose()
    this.domElement.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext()
  }
}

export async function createWebGPURenderer(
  canvas: HTMLCanvasElement,
  forceWebGL: boolean,
): Promise<WebGPURenderer> {
  const renderer = new ReleasingRenderer({ canvas, forceWebGL, antialias: true })
  await renderer.init()
  return renderer
}

/** Which of `renderers` this really is: without WebGPU, `WebGPURenderer` falls back to WebGL. */
export function nameOf(renderer: object): RendererName {
  if (!(renderer instanceof WebGPURenderer)) return 'webgl'
  return 'isWebGPUBackend' in renderer.backend ? 'webgpu' : 'forceWebGL'
}
