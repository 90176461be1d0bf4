import { SRGBColorSpace, Vector2, type ColorSpace, type Matrix3, type Texture } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { AlphaMode } from '../../pictures/alpha.js'
import { isDrawnOnGpu } from '../../pictures/imageKinds.js'
import type { Picture } from '../../pictures/Picture.js'
import { pictureOfTexels } from '../../pictures/pictureCache.js'
import type { PictureContext } from '../../pictures/PictureContext.js'
import { PictureSlot } from '../../pictures/PictureSlot.js'
import { MAX_PICTURE_SIDE, type Size } from '../../pictures/texels.js'
import type { OptionReaders, OptionSource } from '../../options/OptionStore.js'
import { onAxis } from '../../options/optionTypes.js'
import { createSnapshotTexture, type SnapshotPicture } from '../../materials/snapshots.js'
import type { Frame } from '../../time/Frame.js'
import type { WarpPass } from '../warp/GpuWarp.js'
import { LiquidClock } from './LiquidClock.js'
import { sharedLiquid, type Liquid } from '../liquids/createLiquid.js'
import { copySampling, createSampling, type Sampling } from './sampling.js'
import type { Warp, WarpRequest } from './Warp.js'
import { defaultAmplitude, tilesOf } from '../warp/warpOptions.js'
import { WaterWarp } from '../warp/WaterWarp.js'
import { warpCacheOf, type WarpCache } from './WarpCache.js'
import { defaultResolutionOf, isPlanFor, planWarp } from './warpPlan.js'
import type { LiquidValues } from '../waterOptions.js'

/** Plays one picture of a liquid: it follows the picture and the clock, and holds the warp that shows them. */
export class LiquidPlayer {
  readonly clock: LiquidClock
  private readonly values: LiquidValues
  private readonly slot: PictureSlot
  /** Kept, because the picture is asked for several times a frame. */
  private builtIn: { liquid: Liquid; picture: Picture } | undefined = undefined
  private readonly request = { amplitude: new Vector2(), waves: new Vector2() } as WarpRequest
  private renderer: AnyRenderer | undefined = undefined
  private cache: WarpCache | undefined = undefined
  private warp: Warp | undefined = undefined
  /** A warp of one texel, which holds the GPU's program until there is a real one. */
  private standIn: Warp | undefined = undefined
  /** The clock of the present frame, and that of the frame for which it has claimed its warp. */
  private frameClock = 0
  private claimedAt = NaN
  private context: PictureContext | undefined = undefined

  /** @param leader The player whose clock it follows. With none, it plays the picture that the options name. */
  constructor(
    private readonly options: OptionSource<LiquidValues>,
    private readonly warpPass: WarpPass,
    private readonly onInvalidate: () => void,
    private readonly leader?: LiquidPlayer,
  ) {
    this.values = options.values
    this.clock = leader?.clock ?? new LiquidClock(options)
    this.slot = new PictureSlot({ onChange: onInvalidate, onError: (error) => options.report(error) })
  }

  /** Whether the user's picture has arrived. */
  get hasPicture(): boolean {
    return this.slot.picture !== undefined
  }

  /** The warp's texture, as `getTexture` last returned it. */
  get texture(): Texture | null {
    return this.warp?.texture ?? null
  }

  /** The user's picture, or until there is one the built-in liquid. */
  get picture(): Picture {
    if (this.slot.picture) return this.slot.picture
    const { liquid } = this.values
    if (this.builtIn?.liquid !== liquid)
      this.builtIn = { liquid, picture: pictureOfTexels(sharedLiquid(liquid)) }
    return this.builtIn.picture
  }

  get colorSpace(): ColorSpace {
    const { picture } = this
    return (
      (picture.isReadable && (picture.texture?.colorSpace as ColorSpace)) ||
      (this.context?.colorSpace ?? SRGBColorSpace)
    )
  }

  /** Whether the picture's first row lies at v = 1. */
  get flipY(): boolean {
    return this.picture.flipsIn(this.context)
  }

  get alphaMode(): AlphaMode {
    try {
      return this.picture.getAlpha().mode
    } catch (cause) {
      this.slot.refuse(cause)
      return this.alphaMode
    }
  }

  /** The size of a tile, in the warp's texels. */
  get tileSize(): Size {
    return this.hasUpdated ? this.request.plan : this.picture
  }

  get hasUpdated(): boolean {
    return this.renderer !== undefined
  }

  /** Whether the warp is a render pass that could run before the scene's own. */
  get canWarpEarly(): boolean {
    // A render target may be drawn to later in the frame.
    return this.hasUpdated && this.request.plan.onGpu && !isDrawnOnGpu(this.picture.texture)
  }

  applyOption(name: PropertyKey): void {
    if (name === 'time' || name === 'paused') this.clock.followOptions()
    if (name === 'map') this.slot.setSource(this.values.map ?? undefined)
  }

  /** A player of a further picture, in step with this one. */
  createFollower(texture: Texture): LiquidPlayer {
    const follower = new LiquidPlayer(this.options, this.warpPass, this.onInvalidate, this)
    follower.slot.setSource(texture)
    return follower
  }

  /** Compiles the GPU's pass if it will be needed, which no `compile` of the scene would find. */
  prepare(renderer: AnyRenderer): void {
    if (this.warp || this.standIn) return
    const context = (this.context = this.warpPass.adapter.getPictureContext(renderer))
    this.plan(context)
    if (!this.request.plan.onGpu) return
    const plan = planWarp(
      pictureOfTexels(sharedLiquid('water')),
      { ...this.values, resolution: 1, backend: 'gpu' },
      2,
    )
    const sampling = { ...createSampling(), colorSpace: this.colorSpace }
    this.cache = warpCacheOf({ renderer, warpPass: this.warpPass })
    this.standIn = this.cache.acquire({ ...this.request, plan, sampling, position: 0 }, undefined, NaN)
  }

  /** Moves time on and follows the picture, but warps nothing. Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const { renderer } = frame
    const { slot, values } = this
    if (renderer !== this.renderer) {
      if (this.renderer) this.releaseWarp()
      this.renderer = renderer
      this.cache = warpCacheOf({ renderer, warpPass: this.warpPass })
    }
    const moving = !this.leader && this.clock.advance(frame)
    this.dropClaim()
    this.frameClock = frame.seconds
    this.context = this.warpPass.adapter.getPictureContext(renderer)
    // Another back end may show a picture that the last could not.
    if (values.backend !== this.request.plan?.backend) slot.forgive()
    if (slot.needsUpdate) slot.update()
    this.plan(this.context)
    return moving || slot.needsFrames(values.paused)
  }

  /** The texture of a warp that shows this liquid now. Call `update` first. */
  getTexture(sampling: Sampling): Texture {
    const { request } = this
    const { mode, amplitude = defaultAmplitude(mode), waves } = this.values
    request.sampling = sampling
    request.amplitude.set(onAxis(amplitude, 0), onAxis(amplitude, 1))
    request.waves.set(onAxis(waves, 0), onAxis(waves, 1))
    request.position = this.clock.warpPosition
    this.dropClaim()
    this.warp = this.cache!.acquire(request, this.warp, this.frameClock)
    this.claimedAt = this.frameClock
    this.releaseStandIn()
    return this.warp.texture
  }

  /**
   * From UV, counted in source tiles, to the warp's texture.
   *
   * @param flipY The texture's own.
   * @param vRunsDown Whether the UVs have the picture's top at v = 0, as glTF's do.
   */
  getUvTransform(flipY: boolean, vRunsDown: boolean, target: Matrix3): Matrix3 {
    const scale = 1 / tilesOf(this.values.mode, this.values.edges)
    const flowUp = vRunsDown ? -this.clock.getFlow(1) : this.clock.getFlow(1)
    // Of a texture that is two tiles high, the top one is where UVs start.
    const topTile = flipY ? 1 - scale : 0
    this.picture.getUvTransform(target)
    const { elements } = target.multiplyScalar(scale)
    elements[6] -= this.clock.getFlow(0) * scale
    elements[7] += topTile - flowUp * scale
    elements[8] = 1
    return target
  }

  /**
   * The present frame of the warp as a plain texture. A picture that only the GPU can read is returned unwarped, if
   * the renderer cannot hand its pixels over at once.
   */
  snapshot(sampling: Sampling): SnapshotPicture {
    const { picture } = this
    const isOnGpuAlone =
      !picture.isReadable || (this.hasUpdated && !this.request.plan.texels && !picture.isLive)
    const snapshot =
      (isOnGpuAlone && this.readFromGpu(sampling)) || (picture.isReadable && this.warpOnCpu(sampling))
    if (!snapshot) return { map: this.picture.texture!, alphaMode: this.alphaMode }
    copySampling(sampling, snapshot.map)
    snapshot.map.flipY = false
    return snapshot
  }

  dispose(): void {
    this.releaseWarp()
    this.renderer = undefined
    this.slot.dispose()
  }

  private warpOnCpu(sampling: Sampling): SnapshotPicture {
    const { picture, values } = this
    const { texels } = planWarp(picture, { ...values, backend: 'cpu' }, MAX_PICTURE_SIDE)
    const warp = new WaterWarp(texels!, values)
    warp.update(this.clock.warpPosition)
    return { map: createSnapshotTexture(warp.output, sampling.flipY), alphaMode: this.alphaMode }
  }

  private readFromGpu(sampling: Sampling): SnapshotPicture | undefined {
    if (!this.hasUpdated) return undefined
    this.getTexture(sampling)
    const texels = this.warp!.gpu?.readTexels()
    return texels && { map: createSnapshotTexture(texels, false), alphaMode: this.alphaMode }
  }

  private dropClaim(): void {
    if (this.warp?.claimedAt === this.claimedAt) this.warp.claims--
    this.claimedAt = NaN
  }

  private releaseStandIn(): void {
    if (this.standIn) this.cache!.release(this.standIn)
    this.standIn = undefined
  }

  private releaseWarp(): void {
    this.releaseStandIn()
    this.dropClaim()
    if (this.warp) this.cache!.release(this.warp)
    this.warp = undefined
    if (!this.leader) this.clock.leave()
  }

  private plan(context: PictureContext): void {
    const { picture, request, values } = this
    if (request.plan && isPlanFor(request.plan, picture, values)) return
    try {
      request.plan = planWarp(picture, values, context.maxTextureSize)
    } catch (cause) {
      this.slot.refuse(cause)
      this.slot.update()
      this.plan(context)
    }
  }
}

interface LiquidOwner {
  options: OptionSource<LiquidValues>
  player: LiquidPlayer
}

/** The values in use, for the options that have no fixed default. */
export const liquidOptionReaders: OptionReaders<LiquidOwner, LiquidValues> = {
  amplitude: ({ options: { values } }) => values.amplitude ?? defaultAmplitude(values.mode),
  flow: ({ options }) => options.values.flow ?? [0, 0],
  flipY: ({ options, player }) => options.values.flipY ?? player.flipY,
  resolution: ({ options, player }) => options.values.resolution ?? defaultResolutionOf(player.picture),
  time: ({ options, player }) => options.values.time ?? player.clock.seconds,
}
