import { Vector2, Vector4, type Camera, type Object3D, type Scene, type WebGLRenderer } from 'three'
import type { RendererAdapter } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'

const canvasSize = new Vector2()

/** `WebGPURenderer` draws shadows with an override material too. */
const hasOverrideMaterial = (object: Object3D): boolean =>
  object.parent ? hasOverrideMaterial(object.parent) : Boolean((object as Scene).overrideMaterial)

/** The camera through which the user sees an object, and the part of the canvas that shows it. */
export class PointerView {
  camera: Camera | undefined = undefined
  /** In fractions of the canvas, from its top left. */
  private readonly viewport = new Vector4()

  /** Call as `object` is drawn. It ignores shadows, other such passes, and plain meshes that borrow the material. */
  followDraw(anyRenderer: AnyRenderer, camera: Camera, object: Object3D): void {
    const { adapter } = object as { adapter?: RendererAdapter }
    if (!adapter || hasOverrideMaterial(object)) return
    // Both renderers have these members.
    const renderer = anyRenderer as WebGLRenderer
    const { x, y, width, height } = renderer.getViewport(this.viewport)
    const { x: fullWidth, y: fullHeight } = renderer.getSize(canvasSize)
    const top = adapter.viewportStartsAtTop ? y : fullHeight - y - height
    this.viewport.set(x / fullWidth, top / fullHeight, width / fullWidth, height / fullHeight)
    this.camera = camera
  }

  /** The pointer's place in the camera's normalized device coordinates. */
  getPointer(event: PointerEvent, canvas: HTMLElement, target: Vector2): Vector2 {
    const { viewport } = this
    const { left, top, width, height } = canvas.getBoundingClientRect()
    // An event that was sent on to a worker has no target, and the canvas there does not know of scrolling.
    const [inX, inY] = event.target
      ? [event.clientX - left, event.clientY - top]
      : [event.offsetX, event.offsetY]
    const x = (inX / width - viewport.x) / viewport.width
    const y = (inY / height - viewport.y) / viewport.height
    return target.set(2 * x - 1, 1 - 2 * y)
  }
}
