import { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { expect, inject } from 'vitest'

/** 'webgl', 'webgpu', or 'webgpu-webgl' for WebGPURenderer with forceWebGL. */
export const target = inject('target')
export const nodeRenderer = target !== 'webgl'

/** Whether WebGPU runs in its compatibility mode, as Chrome does on Android without Vulkan. */
export const compatibility = inject('compatibility')

/** three asks for every feature, and one of them lifts a device out of compatibility mode. */
async function requestCompatibilityDevice(requiredLimits) {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' })
  const requiredFeatures = [...adapter.features].filter((name) => name !== 'core-features-and-limits')
  return adapter.requestDevice({ requiredFeatures, requiredLimits })
}

/** A renderer as a default Canvas makes it, but without antialiasing. */
export async function createRenderer(parameters) {
  const all = { powerPreference: 'high-performance', alpha: true, antialias: false, ...parameters }
  if (!nodeRenderer) return new WebGLRenderer(all)
  const { WebGPURenderer } = await import('three/webgpu')
  if (compatibility) all.device = await requestCompatibilityDevice(all.requiredLimits)
  const renderer = await new WebGPURenderer({ ...all, forceWebGL: target === 'webgpu-webgl' }).init()
  expect(renderer.backend.isWebGPUBackend === true, 'the back end that was asked for').toBe(
    target === 'webgpu',
  )
  expect(renderer.backend.compatibilityMode === true, 'compatibility mode').toBe(compatibility)
  return renderer
}

/** three frees a program with its last material, and compiling it again in software takes most of a test's time. */
function keepPrograms(renderer) {
  if (nodeRenderer) {
    Object.assign(renderer._pipelines, { _releasePipeline() {}, _releaseProgram() {} })
    return
  }
  // This listener comes before the renderer's own, which then finds no programs to free.
  const { properties } = renderer
  const { get } = properties
  const forget = (event) => properties.remove(event.target)
  properties.get = (object) => {
    if (object?.isMaterial) object.addEventListener('dispose', forget)
    return get(object)
  }
}

const idle = []

/** A renderer that earlier tests of this file may have used. */
export async function borrowRenderer() {
  if (idle.length) return idle.pop()
  const renderer = await createRenderer({ canvas: document.createElement('canvas') })
  keepPrograms(renderer)
  // fiber calls this when a root unmounts.
  renderer.forceContextLoss = () => {}
  return renderer
}

/** Undoes what tests set. The next fiber root sets the size, tone mapping and shadows itself. */
export function returnRenderer(renderer) {
  renderer.setRenderTarget(null)
  renderer.setScissorTest(false)
  Object.assign(renderer, { autoClear: true, clippingPlanes: [], localClippingEnabled: false })
  // A canvas keeps its picture until the browser next shows it, which may be after the next test has begun.
  renderer.render(new Scene(), new PerspectiveCamera())
  idle.push(renderer)
}
