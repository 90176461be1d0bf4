import type { DataTexture } from 'three'
import type { Texels } from '../../pictures/texels.js'
import { createDataTexture } from '../../pictures/textures.js'
import { createKernel, type Kernel } from './kernel.js'
import type { WarpBackend } from './WarpBackend.js'
import type { WarpTables } from './WarpTables.js'

/** A `DataTexture` over the kernel's output. */
export class CpuBackend implements WarpBackend {
  readonly texture: DataTexture
  private readonly kernel: Kernel

  constructor(tables: WarpTables) {
    this.kernel = createKernel(tables)
    this.texture = createDataTexture(this.kernel.output)
  }

  setSource(texels: Texels): void {
    this.kernel.setSource(texels)
  }

  run(changed: boolean): void {
    if (!changed) return
    this.kernel.warp()
    this.texture.needsUpdate = true
  }

  dispose(): void {
    this.texture.dispose()
  }
}
