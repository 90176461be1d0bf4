import { Box3, InstancedMesh, type Mesh, type Sphere } from 'three'
import type { RendererAdapter } from '../../shared/RendererAdapter.js'
import { Surface, type SurfaceParameters } from '../../shared/Surface.js'
import { defineSurfaceProperties } from '../../shared/surfaceProperties.js'
import { MastParts } from '../pole/MastParts.js'
import type { FlagInstances } from './FlagInstances.js'

/** Above this many, masts get half the sides. */
const MANY_MASTS = 2000

export interface MastsParameters extends Pick<SurfaceParameters, 'options' | 'shader' | 'uniforms'> {
  adapter: RendererAdapter
  instances: FlagInstances
}

/** The masts of many flags, in one draw call. They read the flags' own buffers, and the shader sizes each. */
export class MastsMesh extends InstancedMesh {
  readonly surface: Surface
  readonly instances: FlagInstances
  private readonly parts: MastParts
  private lit: boolean | undefined = undefined

  constructor({ instances, ...surface }: MastsParameters) {
    const parts = new MastParts(instances.capacity > MANY_MASTS ? 6 : 12)
    super(parts.geometry, undefined, 0)
    this.parts = parts
    this.instances = instances
    this.instanceMatrix = instances.matrix
    instances.attachTo(parts.geometry)
    this.surface = new Surface({ ...surface, mesh: this, onBeforeDraw() {} })
    // The flags' box holds the masts.
    this.boundingBox = new Box3()
  }

  follow(
    flags: Mesh & { count: number; surface: Surface; boundingSphere: Sphere | null },
    lit: boolean,
  ): void {
    this.count = flags.count
    this.castShadow = flags.castShadow
    this.receiveShadow = flags.receiveShadow
    this.frustumCulled = flags.frustumCulled
    this.layers.mask = flags.layers.mask
    this.boundingSphere = flags.boundingSphere
    this.surface.hidden = flags.surface.hidden
    if (lit !== this.lit) this.material = this.parts.materialFor(lit)
    this.lit = lit
  }

  // Rays are for the flags: thousands of thin masts would only slow them.
  override raycast(): void {}

  override dispose(): void {
    super.dispose()
    this.surface.dispose()
    this.parts.dispose()
  }

  static {
    defineSurfaceProperties(this.prototype)
  }
}
