import { Box3, InstancedBufferAttribute, InstancedMesh, type BufferGeometry, type Sphere } from 'three'
import type { RendererAdapter } from '../../materials/RendererAdapter.js'
import type { Surface } from '../../materials/Surface.js'
import { defineSurfaceProperties } from '../../materials/SurfaceMesh.js'
import { texturesOf } from '../../materials/SurfaceUniforms.js'
import { type DrawListener, DrawWatcher } from '../detail/DrawWatcher.js'

/** The shader reads neither, but three compiles the code for instances only if they are there. */
export function giveInstanceStandIns(mesh: InstancedMesh, adapter: RendererAdapter): void {
  mesh.instanceMatrix = adapter.createInstanceMatrix()
  mesh.instanceColor = new InstancedBufferAttribute(Float32Array.of(1, 1, 1), 3)
}

/** One more draw call of a list, for its masts or for a finer level of its geometry. It reads the list's own entries. */
export class ListPart extends InstancedMesh {
  readonly drawHooks: DrawWatcher
  readonly surface: Surface

  constructor(geometry: BufferGeometry, createSurface: (part: ListPart) => Surface, listener: DrawListener) {
    super(geometry, undefined, 0)
    this.surface = createSurface(this)
    this.drawHooks = new DrawWatcher(this, listener)
    // The list's own box holds it.
    this.boundingBox = new Box3()
  }

  follow(list: InstancedMesh, sphere: Sphere): void {
    this.count = list.count
    this.castShadow = list.castShadow
    this.receiveShadow = list.receiveShadow
    this.frustumCulled = list.frustumCulled
    this.renderOrder = list.renderOrder
    this.layers.mask = list.layers.mask
    this.boundingSphere = sphere
  }

  getBoundTextures(): unknown[] {
    return texturesOf(this.surface.uniforms)
  }

  /** Its list asks for the frames. */
  invalidate(): void {}

  // The list casts rays at its flags. Thousands of thin masts would only slow them.
  override raycast(): void {}

  static {
    defineSurfaceProperties(this.prototype)
  }
}
