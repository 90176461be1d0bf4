import { DataTexture, Matrix3, Vector2, type Texture } from 'three'
import { defineOptionProperties, OptionStore } from '../options/OptionStore.js'
import { onAxis } from '../options/optionTypes.js'
import type { RendererAdapter } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import type { Animated } from '../time/Animated.js'
import type { Frame } from '../time/Frame.js'
import { liquidOptionReaders, LiquidPlayer } from './sharing/LiquidPlayer.js'
import { createSampling, setEdges, setFilter } from './sharing/sampling.js'
import { setTextureTransform } from './snapshots/textureTransform.js'
import type { WarpPass } from './warp/GpuWarp.js'
import { warpPassGlsl } from './warp/pass.glsl.js'
import {
  type LiquidProperties,
  type QuakeWaterTextureOptions,
  waterTextureSchema,
  type WaterTextureValues,
} from './waterOptions.js'

// The class's option properties, which `defineOptionProperties` makes.
export interface QuakeWaterTexture extends LiquidProperties {}

/**
 * A live liquid for any slot of any material. Each has its own transform and sampling. The warp that it shows is
 * shared by surfaces with the same settings.
 */
export class QuakeWaterTexture extends DataTexture implements Animated<QuakeWaterTextureOptions> {
  onInvalidate?: () => void
  readonly isQuakeWaterTexture = true
  readonly options: OptionStore<WaterTextureValues>
  readonly adapter: RendererAdapter
  readonly player: LiquidPlayer
  private readonly vectors = { repeat: new Vector2(1, 1), offset: new Vector2() }
  private readonly tilesToTexture = new Matrix3()

  constructor(options: QuakeWaterTextureOptions = {}, warpPass: WarpPass = warpPassGlsl) {
    super()
    const { wrapS, wrapT, magFilter, minFilter, anisotropy, generateMipmaps } = createSampling()
    Object.assign(this, { wrapS, wrapT, magFilter, minFilter, anisotropy, generateMipmaps })
    this.adapter = warpPass.adapter
    this.options = new OptionStore(waterTextureSchema, (name) => this.applyOption(name))
    this.player = new LiquidPlayer(this.options, warpPass, () => this.onInvalidate?.())
    this.set(options)
  }

  set(options: QuakeWaterTextureOptions): void {
    this.options.replace(options)
  }

  prepare(renderer: AnyRenderer): void {
    this.player.prepare(renderer)
  }

  update(frame: Frame): boolean {
    const { player } = this
    const moving = player.update(frame)
    player.getUvTransform(this.flipY, this.options.values.flipY === false, this.tilesToTexture)
    this.adapter.shareTexture(frame.renderer, this, player.getTexture(this))
    return moving
  }

  // It has nothing of its own to upload, and `WebGPURenderer` throws if asked to.
  override set needsUpdate(_: boolean) {}

  override updateMatrix(): void {
    super.updateMatrix()
    this.matrix.premultiply(this.tilesToTexture)
  }

  /** A plain texture with the present frame of the liquid, for exporters. It is yours to dispose of. */
  snapshot(): Texture {
    const { map } = this.player.snapshot(this)
    if (map === this.player.picture.texture) return map
    this.player.getUvTransform(this.flipY, this.options.values.flipY === false, this.tilesToTexture)
    this.updateMatrix()
    setTextureTransform(map, this.matrix)
    map.channel = this.channel
    return map
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: Parameters<Texture['toJSON']>[0]): ReturnType<Texture['toJSON']> {
    const snapshot = this.snapshot()
    if (snapshot !== this.player.picture.texture) Object.assign(snapshot, { uuid: this.uuid })
    return snapshot.toJSON(meta)
  }

  /** The copy is a liquid of its own, which needs its own `update`. */
  override copy(source: this): this {
    const ownSource = this.source
    super.copy(source)
    this.options.copy(source.options)
    // The options have just set these, and the owner of `source` may have changed them since.
    this.repeat.copy(source.repeat)
    this.offset.copy(source.offset)
    const { wrapS, wrapT, magFilter, anisotropy } = source
    return Object.assign(this, {
      wrapS,
      wrapT,
      magFilter,
      anisotropy,
      source: ownSource,
      version: 0,
      isRenderTargetTexture: false,
    })
  }

  override dispose(): void {
    this.player.dispose()
    super.dispose()
  }

  private applyOption(name: keyof WaterTextureValues): void {
    const { values } = this.options
    this.player.applyOption(name)
    if (name === 'filter') setFilter(this, values.filter)
    if (name === 'edges') setEdges(this, values.edges)
    if (name === 'repeat' || name === 'offset')
      this[name].set(onAxis(values[name], 0), onAxis(values[name], 1))
    this.onInvalidate?.()
  }

  static {
    defineOptionProperties(this.prototype, waterTextureSchema, {
      ...liquidOptionReaders,
      repeat: (texture) => texture.vectors.repeat,
      offset: (texture) => texture.vectors.offset,
      colorSpace: (texture) => texture.options.values.colorSpace ?? texture.player.colorSpace,
    })
  }
}
