import { Mesh, OrthographicCamera, PlaneGeometry, type Material, type WebGLRenderer } from 'three'
import type { Pass } from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'

/** Readies a renderer of one kind for a pass in the middle of a render, and undoes that. */
export interface StateSaver<Renderer = AnyRenderer> {
  save(renderer: Renderer): void
  restore(renderer: Renderer): void
}

export function createFullScreenPass(material: Material, saver: StateSaver): Pass {
  const quad = new Mesh(new PlaneGeometry(2, 2), material)
  const camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1)
  quad.frustumCulled = false

  return {
    render(anyRenderer, target) {
      // Both renderers have these members.
      const renderer = anyRenderer as WebGLRenderer
      const { xr, info } = renderer
      const xrEnabled = xr.enabled
      const autoReset = info.autoReset
      const previousTarget = renderer.getRenderTarget()
      const cubeFace = renderer.getActiveCubeFace()
      const mipmapLevel = renderer.getActiveMipmapLevel()
      saver.save(renderer)

      xr.enabled = false
      info.autoReset = false
      renderer.setRenderTarget(target)
      renderer.render(quad, camera)

      renderer.setRenderTarget(previousTarget, cubeFace, mipmapLevel)
      saver.restore(renderer)
      xr.enabled = xrEnabled
      info.autoReset = autoReset
    },
    dispose() {
      quad.geometry.dispose()
      material.dispose()
    },
  }
}
