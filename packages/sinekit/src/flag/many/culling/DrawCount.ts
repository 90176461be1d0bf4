import type { Camera, Mesh } from 'three'
import { defineHook } from '../../../materials/surfaceProperties.js'

/** Gives a mesh another `count` for the length of each draw. */
export class DrawCount {
  /** The draws under way, and the `count` before each. `WebGPURenderer` draws shadows in the middle of another. */
  private readonly cameras: (Camera | undefined)[] = []
  private readonly counts: number[] = []
  private depth = 0

  /** @param getCount Returns `undefined` to leave it. */
  constructor(
    private readonly mesh: { count: number },
    private readonly getCount: (camera: Camera) => number | undefined,
  ) {}

  start(camera: Camera): void {
    // One draw may call several hooks, and a user's hook may call ours again.
    if (this.isDrawing(camera)) return
    const count = this.getCount(camera)
    if (count === undefined) return
    this.cameras[this.depth] = camera
    this.counts[this.depth++] = this.mesh.count
    this.mesh.count = count
  }

  end(camera: Camera): void {
    if (!this.isDrawing(camera)) return
    this.mesh.count = this.counts[--this.depth]
    this.cameras[this.depth] = undefined
  }

  /** Ends any draws that an exception cut short. */
  reset(): void {
    while (this.depth > 0) this.end(this.cameras[this.depth - 1]!)
  }

  private isDrawing(camera: Camera): boolean {
    return this.depth > 0 && this.cameras[this.depth - 1] === camera
  }
}

type Owner = Mesh & { drawCount: DrawCount }
type RenderArguments = Parameters<Mesh['onBeforeRender']>
type ShadowArguments = Parameters<Mesh['onBeforeShadow']>

const drawCountOf = (mesh: Mesh | undefined): DrawCount | undefined => (mesh as Owner | undefined)?.drawCount

/** Adds each instance's `drawCount` to the render hooks of a class. Call it after `defineSurfaceProperties`. */
export function defineDrawCountHooks(prototype: Owner): void {
  const { onBeforeRender, onAfterRender, onBeforeShadow } = prototype
  // The arguments are spelled out, as a rest array would be allocated for each draw.
  defineHook<RenderArguments>(
    prototype,
    'onBeforeRender',
    function (renderer, scene, camera, geometry, material, group) {
      drawCountOf(this)?.start(camera)
      onBeforeRender.call(this, renderer, scene, camera, geometry, material, group)
    },
  )
  defineHook<RenderArguments>(
    prototype,
    'onAfterRender',
    function (renderer, scene, camera, geometry, material, group) {
      onAfterRender.call(this, renderer, scene, camera, geometry, material, group)
      drawCountOf(this)?.end(camera)
    },
  )
  defineHook<ShadowArguments>(
    prototype,
    'onBeforeShadow',
    function (renderer, object, camera, shadowCamera, geometry, material, group) {
      drawCountOf(this)?.start(shadowCamera)
      onBeforeShadow.call(this, renderer, object, camera, shadowCamera, geometry, material, group)
    },
  )
  defineHook<ShadowArguments>(
    prototype,
    'onAfterShadow',
    function (_renderer, _object, _camera, shadowCamera) {
      drawCountOf(this)?.end(shadowCamera)
    },
  )
}
