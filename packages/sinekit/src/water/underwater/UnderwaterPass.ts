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
const canvasSize = new Vector2()

/** three always asks WebGL for alpha, but a context that the user made may have none. WebGPU's always has it. */
function lacksAlpha(renderer: WebGLRenderer): boolean {
  const context: Partial<WebGLRenderingContextBase> = renderer.getContext()
  return context.getContextAttributes?.()?.alpha === false
}

/** Has `draw` cover the whole canvas, whatever the last render left set. */
function overWholeCanvas(renderer: WebGLRenderer, draw: () => void): void {
  const { toneMapping } = renderer
  const target = renderer.getRenderTarget()
  const scissorTest = renderer.getScissorTest()
  renderer.getViewport(savedViewport)
  renderer.getSize(canvasSize)

  renderer.toneMapping = NoToneMapping
  renderer.setRenderTarget(null)
  renderer.setScissorTest(false)
  renderer.setViewport(0, 0, canvasSize.width, canvasSize.height)
  draw()

  renderer.setViewport(savedViewport)
  renderer.setScissorTest(scissorTest)
  renderer.setRenderTarget(target)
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

  prepare(renderer: AnyRenderer): void {
    overWholeCanvas(renderer as WebGLRenderer, () => this.painter.compile(renderer))
  }

  update(frame: Frame): boolean {
    return this.state.advance(frame)
  }

  /** Call once, when the frame is on the canvas. `camera` is the one that drew it. */
  render(anyRenderer: AnyRenderer, camera: Camera): void {
    // Both renderers have the members that are used here.
    const renderer = anyRenderer as WebGLRenderer
    const { state } = this
    state.defaultCamera = camera
    renderer.getDrawingBufferSize(state.uniforms.frameSize)
    if (!state.prepare(renderer, renderer.outputColorSpace)) return

    const { autoClear, info } = renderer
    const { autoReset } = info
    renderer.autoClear = false
    info.autoReset = false
    if (isInXr(renderer)) this.painter.drawTint(renderer, camera)
    else overWholeCanvas(renderer, () => this.painter.drawWarp(renderer, this.getCopy(renderer)))
    renderer.autoClear = autoClear
    info.autoReset = autoReset
  }

  dispose(): void {
    this.state.dispose()
    this.painter.dispose()
    this.copy?.dispose()
    this.copy = undefined
  }

  private getCopy(renderer: WebGLRenderer): FramebufferTexture {
    const { width, height } = this.state.uniforms.frameSize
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
