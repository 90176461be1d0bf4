import {
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  InstancedMesh,
  type Camera,
  type Mesh,
  type Sphere,
} from 'three'
import { Surface, type SurfaceParameters } from '../../materials/Surface.js'
import { defineSurfaceProperties } from '../../materials/surfaceProperties.js'
import { MastParts } from '../pole/MastParts.js'
import type { PoleMount } from '../pole/poleOptions.js'
import { defineDrawCountHooks, DrawCount } from './culling/DrawCount.js'
import type { FlagInstances } from './entries/FlagInstances.js'

/** Above this many, masts get half the sides. */
const MANY_MASTS = 2000

export interface MastsParameters extends Pick<SurfaceParameters, 'options' | 'shader' | 'uniforms'> {
  instances: FlagInstances
  mount: PoleMount
  getDrawCount(camera: Camera): number | undefined
}

/** A mast, and with it a crossbar if there is one. `isCrossbar` tells the shader which a vertex belongs to. */
function joinParts({ mastGeometry, crossbarGeometry }: MastParts, mount: PoleMount): BufferGeometry {
  const parts = mount === 'crossbar' ? [mastGeometry, crossbarGeometry] : [mastGeometry]
  const mastVertices = mastGeometry.attributes.position.count
  const joined = new BufferGeometry()
  for (const name of ['position', 'normal', 'color']) {
    joined.setAttribute(
      name,
      new Float32BufferAttribute(
        parts.flatMap(({ attributes }) => [...attributes[name].array]),
        3,
      ),
    )
  }
  const marks = Array.from({ length: joined.attributes.position.count }, (_, i) => Number(i >= mastVertices))
  joined.setAttribute('isCrossbar', new Float32BufferAttribute(marks, 1))
  return joined.setIndex(
    parts.flatMap(({ index }, part) => [...index!.array].map((i) => i + part * mastVertices)),
  )
}

/** The masts of many flags, in one draw call. They read the flags' own buffers, and the shader sizes each. */
export class MastsMesh extends InstancedMesh {
  readonly surface: Surface
  readonly instances: FlagInstances
  readonly mount: PoleMount
  readonly parts: MastParts
  readonly drawCount: DrawCount
  private lit: boolean | undefined = undefined

  constructor({ instances, mount, getDrawCount, ...surface }: MastsParameters) {
    const parts = new MastParts(instances.capacity > MANY_MASTS ? 6 : 12)
    super(joinParts(parts, mount), undefined, 0)
    this.parts = parts
    this.instances = instances
    this.mount = mount
    this.drawCount = new DrawCount(this, getDrawCount)
    this.instanceMatrix = instances.matrix
    instances.attachTo(this.geometry)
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
    this.geometry.dispose()
    this.parts.dispose()
  }

  static {
    defineSurfaceProperties(this.prototype)
    defineDrawCountHooks(this.prototype)
  }
}
