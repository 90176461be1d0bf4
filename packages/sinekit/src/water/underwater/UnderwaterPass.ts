import { FramebufferTexture, NoToneMapping, Vector2, Vector4, type Camera, type WebGLRenderer } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { OptionStore } from '../../options/OptionStore.js'
import type { RendererAdapter } from '../../materials/RendererAdapter.js'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { GlslCanvasPainter } from './CanvasPainter.glsl.js'
import type { CanvasPainter, CanvasPainterClass } from './CanvasPainter.js'
import type { UnderwaterOptions, UnderwaterProperties, UnderwaterValues } from './underwaterOptions.js'
import { defineUnderwaterProperties, isInXr, UnderwaterState } from './UnderwaterState.js'

const savedViewport = new Vector4()
const savedScissor = new Vector4()
const area = new Vector4()
const copySize = new Vector2()
const canvasSize = new Vector2()

/** three always asks WebGL for alpha, but a context that the user made may have none. WebGPU's always has it. */
function lacksAlpha(renderer: WebGLRenderer): boolean {
  const context: Partial<WebGLRenderingContextBase> = renderer.getContext()
  return context.getContextAttributes?.()?.alpha === false
}

/** Has `draw` cover the whole canvas, or only the device pixels of `clip`, whatever the last render left set. */
function overCanvas(renderer: WebGLRenderer, draw: () => void, clip?: Vector4): void {
  const { toneMapping } = renderer
  const target = renderer.getRenderTarget()
  const scissorTest = renderer.getScissorTest()
  renderer.getViewport(savedViewport)
  renderer.getScissor(savedScissor)
  renderer.getSize(canvasSize)

  renderer.toneMapping = NoToneMapping
  renderer.setRenderTarget(null)
  renderer.setScissorTest(clip !== undefined)
  // three rounds a scissor in some places and floors it in others.
  if (clip) renderer.setScissor(clip.addScalar(0.25).divideScalar(renderer.getPixelRatio()))
  renderer.setViewport(0, 0, canvasSize.width, canvasSize.height)
  draw()

  renderer.setViewport(savedViewport)
  renderer.setScissor(savedScissor)
  renderer.setScissorTest(scissorTest)
  if (target) renderer.setRenderTarget(target)
  renderer.toneMapping = toneMapping
}

// The class's option properties, which `defineUnderwaterProperties` makes.
export interface UnderwaterPass extends UnderwaterProperties {}

/** Wobbles and tints whatever is on the canvas. Call `update` before drawing the scene, and `render` after. */
export class UnderwaterPass implements Animated<UnderwaterOptions> {
  onInvalidate?: () => void
  readonly state = new UnderwaterState(() => this.onInvalidate?.())
  readonly options: OptionStore<UnderwaterValues> = this.state.options
  readonly adapter: RendererAdapter
  private readonly painter: CanvasPainter
  private copy: FramebufferTexture | undefined = undefined

  constructor(options: UnderwaterOptions = {}, Painter: CanvasPainterClass = GlslCanvasPainter) {
    this.painter = new Painter(this.state.uniforms)
    this.adapter = this.painter.adapter
    this.set(options)
  }

  /** Whether it is `active`, and the camera is lower than `below` and in one of `within`. */
  get submerged(): boolean {
    return this.state.submerged
  }

  set(options: UnderwaterOptions): void {
    this.options.replace(options)
  }

  update(frame: Frame): boolean {
    return this.state.advance(frame)
  }

  /**
   * Call once, when the frame is on the canvas. `camera` is the one that drew it.
   *
   * @param viewport The part of the canvas to act on, as given to `setViewport`. By default, all of it.
   */
  render(anyRenderer: AnyRenderer, camera: Camera, viewport?: Vector4): void {
    // Both renderers have the members that are used here.
    const renderer = anyRenderer as WebGLRenderer
    const { state } = this
    state.defaultCamera = camera
    const clip = this.placeFrame(renderer, viewport)
    const acts = state.prepare(renderer, renderer.outputColorSpace)
    if (!acts && (this.copy || isInXr(renderer))) return

    const { autoClear, info } = renderer
    const { autoReset } = info
    renderer.autoClear = false
    info.autoReset = false
    if (isInXr(renderer)) this.painter.drawTint(renderer, camera)
    else if (acts) this.drawWarp(renderer, renderer.getDrawingBufferSize(copySize), clip)
    // A dry start draws once to no pixel, so that the first dive has nothing to compile.
    else this.drawWarp(renderer, copySize.set(1, 1), area.setScalar(0))
    renderer.autoClear = autoClear
    info.autoReset = autoReset
  }

  dispose(): void {
    this.state.dispose()
    this.painter.dispose()
    this.copy?.dispose()
    this.copy = undefined
  }

  /** Returns `viewport` in device pixels, rounded as the renderer does. */
  private placeFrame(renderer: WebGLRenderer, viewport: Vector4 | undefined): Vector4 | undefined {
    const { frameOrigin, frameSize } = this.state.uniforms
    frameOrigin.set(0, 0)
    renderer.getDrawingBufferSize(frameSize)
    if (!viewport) return undefined
    area.copy(viewport).multiplyScalar(renderer.getPixelRatio())
    const { x, y, width, height } = this.adapter.isWebGPU ? area.floor() : area.round()
    frameOrigin.set(x, y)
    frameSize.set(width, height)
    return area
  }

  private drawWarp(renderer: WebGLRenderer, size: Vector2, clip: Vector4 | undefined): void {
    overCanvas(renderer, () => this.painter.drawWarp(renderer, this.getCopy(renderer, size)), clip)
  }

  private getCopy(renderer: WebGLRenderer, { width, height }: Vector2): FramebufferTexture {
    // WebGL refuses to copy into a texture that has a channel which the canvas lacks.
    const format = lacksAlpha(renderer) ? 'RGB8' : null
    if (
      this.copy?.image.width !== width ||
      this.copy.image.height !== height ||
      this.copy.internalFormat !== format
    ) {
      this.copy?.dispose()
      this.copy = new FramebufferTexture(width, height)
      this.copy.internalFormat = format
    }
    return this.copy
  }

  static {
    defineUnderwaterProperties(this.prototype)
  }
}
