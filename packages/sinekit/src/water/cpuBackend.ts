import { dataTextureOf } from '../image/textures.js'
import type { Backend } from './Backend.js'
import type { Kernel } from './kernels.js'

/** A `DataTexture` over a kernel's output. */
export function createCpuBackend({ output, take, warp }: Kernel): Backend {
  const texture = dataTextureOf(output)
  return {
    texture,
    take,
    run(changed) {
      if (changed) warp()
      texture.needsUpdate = changed
    },
    dispose: () => texture.dispose(),
  }
}
