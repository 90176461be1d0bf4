import type { MaterialSource } from '../../materials/RendererAdapter.js'
import type { ReliefUniforms } from './ReliefUniforms.js'

/** `source` with the relief of one material, since each material of a mesh lays out its maps in its own way. */
export function withOwnRelief(source: MaterialSource, relief: ReliefUniforms): MaterialSource {
  return {
    uniforms: Object.assign(Object.create(source.uniforms), relief),
    features: source.features,
    get version() {
      return source.version
    },
    beforeDraw: (renderer, camera, object) => source.beforeDraw(renderer, camera, object),
  }
}
