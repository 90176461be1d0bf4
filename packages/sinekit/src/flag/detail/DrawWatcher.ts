import { Vector4, type ArrayCamera, type Camera, type Mesh, type WebGLRenderer } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import { defineHook } from '../../materials/surfaceProperties.js'
import type { Frame } from '../../time/Frame.js'
import { View } from './View.js'

/** A mesh that changes what it draws for the length of each draw. */
export interface DrawListener {
  /** It is called again after any draw that came in between, so it must bear repeating. */
  startDraw(renderer: AnyRenderer, camera: Camera, view: View, isShadow: boolean): void
  endDraw(): void
}

interface Draw {
  listener: DrawListener
  renderer: AnyRenderer
  camera: Camera
  view: View
  isShadow: boolean
}

/** The draws under way. `WebGPURenderer` draws shadows in the middle of another, which may share its grid. */
const draws: Draw[] = []
let depth = 0
const viewport = new Vector4()

const start = ({ listener, renderer, camera, view, isShadow }: Draw): void =>
  listener.startDraw(renderer, camera, view, isShadow)

/** Tells a mesh of each of its draws, and of the view that decides its detail. */
export class DrawWatcher {
  /** The last camera to draw the mesh in its own material, and the height of its render target if it had one. */
  private lastCamera: Camera | undefined = undefined
  private lastTargetHeight: number | undefined = undefined
  private frameCamera: Camera | undefined = undefined

  constructor(private readonly listener: DrawListener) {}

  /** Also ends any draws that an exception cut short. */
  startFrame({ camera }: Frame): void {
    if (camera !== this.frameCamera) this.lastCamera = undefined
    this.frameCamera = camera
    while (depth > 0) draws[--depth].listener.endDraw()
  }

  beforeRender(renderer: AnyRenderer, camera: Camera, isOverridden: boolean): void {
    // `WebGPURenderer` calls both hooks for a shadow, and a user's hook may call ours again.
    if (this.isDrawing(camera)) return
    const targetHeight = (renderer as WebGLRenderer).getRenderTarget()?.viewport.w
    if (!isOverridden) {
      this.lastCamera = camera
      this.lastTargetHeight = targetHeight
    }
    this.push(renderer, camera, camera, targetHeight, false)
  }

  /** Under `WebGPURenderer`, `camera` is the shadow's too. */
  beforeShadow(renderer: AnyRenderer, camera: Camera, shadowCamera: Camera): void {
    if (this.isDrawing(shadowCamera)) return
    const viewCamera = camera === shadowCamera ? (this.lastCamera ?? this.frameCamera) : camera
    this.push(renderer, shadowCamera, viewCamera, undefined, true)
  }

  afterDraw(camera: Camera): void {
    if (!this.isDrawing(camera)) return
    draws[--depth].listener.endDraw()
    if (depth > 0) start(draws[depth - 1])
  }

  private isDrawing(camera: Camera): boolean {
    return depth > 0 && draws[depth - 1].listener === this.listener && draws[depth - 1].camera === camera
  }

  private push(
    anyRenderer: AnyRenderer,
    camera: Camera,
    viewCamera: Camera | undefined,
    targetHeight: number | undefined,
    isShadow: boolean,
  ): void {
    // Both renderers have these members.
    const renderer = anyRenderer as WebGLRenderer
    const draw = (draws[depth++] ??= {
      listener: this.listener,
      renderer,
      camera,
      view: new View(),
      isShadow,
    })
    draw.listener = this.listener
    draw.renderer = renderer
    draw.camera = camera
    draw.isShadow = isShadow
    draw.view.camera = (viewCamera as ArrayCamera | undefined)?.cameras?.[0] ?? viewCamera
    // A shadow or a pass for depth must have the triangles of the picture itself.
    const height = viewCamera === this.lastCamera ? this.lastTargetHeight : targetHeight
    draw.view.height = height ?? renderer.getViewport(viewport).w * renderer.getPixelRatio()
    start(draw)
  }
}

type Owner = Mesh & { drawWatcher: DrawWatcher }
type RenderArguments = Parameters<Mesh['onBeforeRender']>
type ShadowArguments = Parameters<Mesh['onBeforeShadow']>

/** Adds each instance's `drawWatcher` to the render hooks of a class. Call it after `defineSurfaceProperties`. */
export function defineDrawHooks(prototype: Owner): void {
  const { onBeforeRender, onBeforeShadow } = prototype
  // The arguments are spelled out, as a rest array would be allocated for each draw.
  defineHook<RenderArguments, Owner>(
    prototype,
    'onBeforeRender',
    function (renderer, scene, camera, geometry, material, group) {
      onBeforeRender.call(this, renderer, scene, camera, geometry, material, group)
      this?.drawWatcher.beforeRender(renderer, camera, Boolean(scene?.overrideMaterial))
    },
  )
  defineHook<ShadowArguments, Owner>(
    prototype,
    'onBeforeShadow',
    function (renderer, object, camera, shadowCamera, geometry, material, group) {
      onBeforeShadow.call(this, renderer, object, camera, shadowCamera, geometry, material, group)
      this?.drawWatcher.beforeShadow(renderer, camera, shadowCamera)
    },
  )
  defineHook<RenderArguments, Owner>(prototype, 'onAfterRender', function (_renderer, _scene, camera) {
    this?.drawWatcher.afterDraw(camera)
  })
  defineHook<ShadowArguments, Owner>(
    prototype,
    'onAfterShadow',
    function (_renderer, _object, _camera, shadowCamera) {
      this?.drawWatcher.afterDraw(shadowCamera)
    },
  )
}
