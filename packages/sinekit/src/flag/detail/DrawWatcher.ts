import {
  Vector4,
  type ArrayCamera,
  type Camera,
  type DirectionalLight,
  type LightShadow,
  type Mesh,
  type Object3D,
  type WebGLRenderer,
} from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { DrawHooks } from '../../materials/RendererAdapter.js'
import type { Frame } from '../../time/Frame.js'
import { View } from './View.js'

/** A mesh that changes what it draws for the length of each draw. */
export interface DrawListener {
  /** It is called again after any draw that came in between, so it must bear repeating. With no `camera`, it culls nothing. */
  startDraw(renderer: AnyRenderer, camera: Camera | undefined, view: View, isShadow: boolean): void
  endDraw(): void
}

interface Draw {
  listener: DrawListener
  renderer: AnyRenderer
  camera: Camera
  culls: boolean
  view: View
  isShadow: boolean
}

/** The draws under way. `WebGPURenderer` draws shadows in the middle of another, which may share its grid. */
const draws: Draw[] = []
const viewport = new Vector4()
const shadowsByCamera = new WeakMap<Camera, LightShadow | undefined>()

const start = ({ listener, renderer, camera, culls, view, isShadow }: Draw): void =>
  listener.startDraw(renderer, culls ? camera : undefined, view, isShadow)

const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** Whether a shadow map is drawn only when the user asks, and so is seen later from anywhere. */
function isBaked(renderer: WebGLRenderer, mesh: Mesh, shadowCamera: Camera): boolean {
  if (!shadowsByCamera.has(shadowCamera)) {
    const lights = rootOf(mesh).getObjectsByProperty('isLight', true) as DirectionalLight[]
    shadowsByCamera.set(shadowCamera, lights.find(({ shadow }) => shadow?.camera === shadowCamera)?.shadow)
  }
  return renderer.shadowMap.autoUpdate === false || shadowsByCamera.get(shadowCamera)?.autoUpdate === false
}

/** Tells a mesh of each of its draws, and of the view that decides its detail. */
export class DrawWatcher implements DrawHooks {
  fixedView: DrawHooks['fixedView'] = undefined
  /** The last camera to draw the mesh in its own material, and the height of its render target if it had one. */
  private lastCamera: Camera | undefined = undefined
  private lastTargetHeight: number | undefined = undefined
  private frameCamera: Camera | undefined = undefined

  constructor(
    private readonly mesh: Mesh,
    private readonly listener: DrawListener,
  ) {}

  /** Also ends any draws that an exception cut short. */
  startFrame({ camera }: Frame): void {
    if (camera !== this.frameCamera) this.lastCamera = undefined
    this.frameCamera = camera
    while (draws.length > 0) draws.pop()!.listener.endDraw()
  }

  beforeRender(renderer: WebGLRenderer, camera: Camera, isOverridden: boolean): void {
    // `WebGPURenderer` calls both hooks for a shadow, and a user's hook may call ours again.
    if (this.isDrawing(camera)) return
    const targetHeight = renderer.getRenderTarget()?.viewport.w
    if (!isOverridden) {
      this.lastCamera = camera
      this.lastTargetHeight = targetHeight
    }
    this.push(renderer, camera, camera, targetHeight, false)
  }

  /**
   * A shadow has the detail that its own map can show. But on a mesh that receives its own shadow, any other triangles
   * than the picture's would leave blotches. Under `WebGPURenderer`, `camera` is the shadow's too.
   */
  beforeShadow(renderer: WebGLRenderer, camera: Camera, shadowCamera: Camera): void {
    if (this.isDrawing(shadowCamera)) return
    if (this.mesh.receiveShadow && !isBaked(renderer, this.mesh, shadowCamera)) {
      const viewCamera = camera === shadowCamera ? (this.lastCamera ?? this.frameCamera) : camera
      this.push(renderer, shadowCamera, viewCamera, undefined, true)
    } else {
      this.push(renderer, shadowCamera, shadowCamera, renderer.getRenderTarget()?.height, true)
    }
  }

  afterDraw(camera: Camera): void {
    if (!this.isDrawing(camera)) return
    draws.pop()!.listener.endDraw()
    if (draws.length > 0) start(draws.at(-1)!)
  }

  repeatDraw(renderer: AnyRenderer, during?: () => void): void {
    if (!this.fixedView || draws.at(-1)?.listener === this.listener) return
    this.listener.startDraw(renderer, undefined, Object.assign(new View(), this.fixedView), false)
    during?.()
    this.listener.endDraw()
  }

  private isDrawing(camera: Camera): boolean {
    const draw = draws.at(-1)
    return draw?.listener === this.listener && draw.camera === camera
  }

  private push(
    renderer: WebGLRenderer,
    camera: Camera,
    viewCamera: Camera | undefined,
    targetHeight: number | undefined,
    isShadow: boolean,
  ): void {
    const view = new View()
    if (viewCamera) view.cameras = (viewCamera as ArrayCamera).cameras ?? [viewCamera]
    // A shadow or a pass for depth must have the triangles of the picture itself.
    const height = viewCamera === this.lastCamera ? this.lastTargetHeight : targetHeight
    view.height = height ?? renderer.getViewport(viewport).w * renderer.getPixelRatio()
    if (this.fixedView) Object.assign(view, this.fixedView)
    draws.push({ listener: this.listener, renderer, camera, culls: !this.fixedView, view, isShadow })
    start(draws.at(-1)!)
  }
}
