import { Box3, BufferGeometry, Float32BufferAttribute, InstancedMesh, type Mesh, type Sphere } from 'three'
import { Surface, type SurfaceParameters } from '../../materials/Surface.js'
import { defineSurfaceProperties } from '../../materials/surfaceProperties.js'
import { defineDrawHooks, type DrawListener, DrawWatcher } from '../detail/DrawWatcher.js'
import { MastParts } from '../pole/MastParts.js'
import type { PoleMount } from '../pole/poleOptions.js'

export interface MastsParameters extends Pick<SurfaceParameters, 'options' | 'shader' | 'uniforms'> {
  mount: PoleMount
  sides: number
  drawListener: DrawListener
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

/** The masts of many flags, in one draw call. They read the flags' own entries, and the shader sizes each. */
export class MastsMesh extends InstancedMesh {
  readonly surface: Surface
  readonly mount: PoleMount
  readonly sides: number
  readonly parts: MastParts
  readonly drawWatcher: DrawWatcher
  private lit: boolean | undefined = undefined

  constructor({ mount, sides, drawListener, ...surface }: MastsParameters) {
    const parts = new MastParts(sides)
    super(joinParts(parts, mount), undefined, 0)
    this.parts = parts
    this.sides = sides
    this.mount = mount
    this.drawWatcher = new DrawWatcher(drawListener)
    this.instanceMatrix = surface.shader.adapter.createInstanceMatrix()
    this.surface = new Surface({ ...surface, mesh: this, onBeforeDraw() {} })
    // The flags' box holds the masts.
    this.boundingBox = new Box3()
  }

  follow(
    flags: Mesh & { count: number; surface: Surface; boundingSphere: Sphere | null },
    lit: boolean,
  ): void {
    if (lit !== this.lit) this.material = this.parts.materialFor(lit)
    this.lit = lit
    this.count = flags.count
    this.castShadow = flags.castShadow
    this.receiveShadow = flags.receiveShadow
    this.frustumCulled = flags.frustumCulled
    this.layers.mask = flags.layers.mask
    this.boundingSphere = flags.boundingSphere
    this.surface.hidden = flags.surface.hidden
    this.surface.setFeature('wind', flags.surface.features.wind ?? false)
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
    defineDrawHooks(this.prototype)
  }
}
