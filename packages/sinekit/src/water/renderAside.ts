import { Vector4, type Camera, type Object3D, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import type { AnyRenderer } from '../shared/frame.js'

const viewport = /* @__PURE__ */ new Vector4()

/** Renders into `target`, even in the middle of another render, and leaves the renderer as it was. */
export function renderAside(
  anyRenderer: AnyRenderer,
  object: Object3D,
  camera: Camera,
  target: WebGLRenderTarget,
): void {
  const renderer = anyRenderer as WebGLRenderer
  const { xr, info, state } = renderer
  const { enabled } = xr
  const { autoReset } = info
  const before = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ] as const
  // WebGLRenderer keeps the viewport of an XR eye or other sub-camera apart from the render target's.
  if (state) renderer.getCurrentViewport(viewport)
  xr.enabled = info.autoReset = false
  renderer.setRenderTarget(target)
  renderer.render(object, camera)
  renderer.setRenderTarget(...before)
  state?.viewport(viewport)
  xr.enabled = enabled
  info.autoReset = autoReset
}
