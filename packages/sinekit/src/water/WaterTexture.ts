import { DataTexture, Matrix3, type Texture } from 'three'
import type { AnyRenderer, Effect, Frame } from '../shared/frame.js'
import { resolveOptions, toPair } from '../shared/rules.js'
import type { Sampling } from './Backend.js'
import type { WaterDriver } from './driver.js'
import { LiquidFeed } from './LiquidFeed.js'
import { liquidDefaults } from './options.js'
import { waterTextureRules, type QuakeWaterTextureOptions } from './textureOptions.js'

const keysOf = Object.keys as (sampling: Partial<Sampling>) => (keyof Sampling)[]

/**
 * A live liquid for any material slot. It is its owner's alone: a view with its own transform and sampling,
 * onto a warp that like surfaces share.
 */
export abstract class WaterTexture extends DataTexture implements Effect<QuakeWaterTextureOptions> {
  onInvalidate?: () => void
  private readonly feed: LiquidFeed
  private readonly fromTiles = new Matrix3()
  private resolved: QuakeWaterTextureOptions = {}
  /** What the options last asked for. Only changes are applied, so that the owner's own settings last. */
  private asked: Partial<Sampling> = {}

  /** @internal */
  constructor(driver: WaterDriver, options: QuakeWaterTextureOptions) {
    super()
    this.feed = new LiquidFeed(driver, () => this.onInvalidate?.())
    this.set(options)
  }

  set(given: QuakeWaterTextureOptions): void {
    const options = resolveOptions('useQuakeWaterTexture', given, waterTextureRules, liquidDefaults)
    const { repeat = 1, offset = 0 } = options
    if (`${options.repeat}` !== `${this.resolved.repeat}`) this.repeat.fromArray(toPair(repeat))
    if (`${options.offset}` !== `${this.resolved.offset}`) this.offset.fromArray(toPair(offset))
    this.resolved = options
    this.feed.set(options)
    this.applySampling()
  }

  update(frame: Frame): boolean {
    const moving = this.feed.update(frame)
    this.applySampling()
    const sampling = Object.fromEntries(keysOf(this.asked).map((name) => [name, this[name]])) as Sampling
    this.feed.transform(this.flipY, this.fromTiles)
    this.mirror(this.feed.textureFor(sampling), frame.renderer)
    return moving
  }

  override updateMatrix(): void {
    super.updateMatrix()
    this.matrix.premultiply(this.fromTiles)
  }

  /** The copy is a liquid of its own, which needs its own `update`. */
  override copy(source: this): this {
    const { source: own } = this
    this.set(source.resolved)
    return Object.assign(super.copy(source), { source: own, version: 0, isRenderTargetTexture: false })
  }

  override dispose(): void {
    this.feed.dispose()
    this.freeUpload()
  }

  /** Makes the renderer sample `shared` wherever this texture is used. */
  protected abstract mirror(shared: Texture, renderer: AnyRenderer): void

  protected freeUpload(): void {
    super.dispose()
  }

  private applySampling(): void {
    const asked = this.feed.sampling
    asked.colorSpace = this.resolved.colorSpace ?? asked.colorSpace
    for (const name of keysOf(asked))
      if (asked[name] !== this.asked[name]) Object.assign(this, { [name]: asked[name] })
    this.asked = asked
  }
}
