import { BlendFunction, Effect } from 'postprocessing'
import { SRGBColorSpace, type Camera, type Uniform, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import type { Configurable } from '../../time/Animated.js'
import type { OptionStore } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { uniformsOf } from '../../webgl/GlslShader.js'
import { underwaterGlsl } from './underwater.glsl.js'
import type { UnderwaterOptions, UnderwaterProperties, UnderwaterValues } from './underwaterOptions.js'
import { defineUnderwaterProperties, UnderwaterState } from './UnderwaterState.js'

// Moving the UVs, and not reading the input again, carries along the effects in the same pass, such as bloom.
// The tint is mixed in sRGB, as it is on a canvas.
const fragmentShader = /* glsl */ `
${underwaterGlsl}

void mainUv(inout vec2 uv) {
  if (uWobbles == 0.) return;
  ivec2 pixel = ivec2(clamp(uv * uFrameSize, vec2(0), uFrameSize - 1.));
  uv = (vec2(sourcePixel(pixel)) + .5) / uFrameSize;
}

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  outputColor = inputColor;
  if (uTintOpacity > 0.) outputColor = sRGBTransferEOTF(addTint(sRGBTransferOETF(max(inputColor, 0.))));
}
`

// The class's option properties, which `defineUnderwaterProperties` makes.
export interface UnderwaterEffectImpl extends UnderwaterProperties {}

/** The underwater view as an effect for postprocessing's `EffectPass`. */
export class UnderwaterEffectImpl extends Effect implements Configurable<UnderwaterOptions> {
  /** Also called in each frame that needs another. */
  onInvalidate?: () => void
  readonly state = new UnderwaterState(() => this.onInvalidate?.())
  readonly options: OptionStore<UnderwaterValues> = this.state.options
  private followsComposer = true
  private composerSeconds = 0

  constructor(options: UnderwaterOptions = {}) {
    super('UnderwaterEffect', fragmentShader, { blendFunction: BlendFunction.SRC })
    for (const [name, uniform] of Object.entries(uniformsOf(this.state.uniforms))) {
      this.uniforms.set(name, uniform as Uniform)
    }
    this.set(options)
  }

  /** Whether it is `active`, and the camera is lower than `below` and in one of `within`. */
  get submerged(): boolean {
    return this.state.submerged
  }

  override set mainCamera(camera: Camera) {
    this.state.defaultCamera = camera
  }

  set(options: UnderwaterOptions): void {
    this.options.replace(options)
  }

  /** Moves time on by your clock, from now on in place of the composer's. Returns true while it needs frames. */
  advance(frame: Frame): boolean {
    this.followsComposer = false
    return this.state.advance(frame)
  }

  override update(renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget, deltaTime = 0): void {
    const { state } = this
    this.composerSeconds += deltaTime
    if (this.followsComposer) state.advance({ renderer, seconds: this.composerSeconds })
    state.uniforms.frameSize.set(inputBuffer.width, inputBuffer.height)
    state.prepare(renderer, SRGBColorSpace)
    if (state.moving) this.onInvalidate?.()
  }

  override dispose(): void {
    this.state.dispose()
    super.dispose()
  }

  static {
    defineUnderwaterProperties(this.prototype)
  }
}
