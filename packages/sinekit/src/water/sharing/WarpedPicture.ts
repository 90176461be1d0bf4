import { SRGBColorSpace, Vector2, type ColorSpace, type Matrix3, type Texture } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { AlphaMode } from '../../pictures/alpha.js'
import type { Picture } from '../../pictures/Picture.js'
import { pictureOfTexels } from '../../pictures/pictureCache.js'
import type { PictureContext, PictureListener } from '../../pictures/PictureContext.js'
import { PictureSlot } from '../../pictures/PictureSlot.js'
import type { PictureSource } from '../../pictures/PictureSource.js'
import { MAX_PICTURE_SIDE } from '../../pictures/texels.js'
import { onAxis } from '../../options/optionTypes.js'
import { createSnapshotTexture, type SnapshotPicture } from '../../materials/snapshots.js'
import type { Frame } from '../../time/Frame.js'
import type { WarpPass } from '../warp/GpuBackend.js'
import type { LiquidClock } from './LiquidClock.js'
import { sharedLiquid, type Liquid } from '../liquids/createLiquid.js'
import { copySampling, type Sampling } from './sampling.js'
import type { SharedWarp, WarpRequest } from './SharedWarp.js'
import { defaultAmplitude, tilesOf } from '../warp/warpOptions.js'
import { WaterWarp } from '../warp/WaterWarp.js'
import { warpCacheOf, type WarpCache } from './WarpCache.js'
import { planWarp, WarpSource } from './WarpSource.js'
import type { LiquidValues } from '../waterOptions.js'

/** One picture of a liquid, and its hold on the warp that shows it at the time of `clock`. */
export class WarpedPicture {
  /** Set by `update`. */
  source: WarpSource | undefined = undefined
  private readonly slot: PictureSlot
  /** Kept, because the picture is asked for several times a frame. */
  private builtIn: { liquid: Liquid; picture: Picture } | undefined = undefined
  private readonly request = { amplitude: new Vector2(), waves: new Vector2() } as WarpRequest
  private renderer: AnyRenderer | undefined = undefined
  private cache: WarpCache | undefined = undefined
  private warp: SharedWarp | undefined = undefined
  /** The clock of the present frame, and that of the frame for which it has claimed its warp. */
  private frameClock = 0
  private claimedAt = NaN
  private context: PictureContext | undefined = undefined
  /** The picture's version and the options when the source was planned. */
  private planned:
    (Pick<LiquidValues, 'mode' | 'edges' | 'resolution' | 'backend'> & { version: number }) | undefined =
    undefined

  constructor(
    protected readonly values: LiquidValues,
    readonly clock: LiquidClock,
    protected readonly warpPass: WarpPass,
    protected readonly listener: PictureListener,
  ) {
    this.slot = new PictureSlot(listener)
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
    return this.source?.alphaMode ?? 'opaque'
  }

  get hasUpdated(): boolean {
    return this.source !== undefined
  }

  /** Whether the warp is a render pass that could run before the scene's own. */
  get canWarpEarly(): boolean {
    // A render target may be drawn to later in the frame.
    return this.request.onGpu && !this.source?.picture.texture?.isRenderTargetTexture
  }

  setPicture(source: PictureSource | undefined): void {
    this.slot.setSource(source)
  }

  /** Follows the picture, but warps nothing. Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const { renderer } = frame
    if (renderer !== this.renderer) {
      this.releaseSource()
      this.renderer = renderer
      this.cache = warpCacheOf({ renderer, warpPass: this.warpPass })
    }
    this.dropClaim()
    this.frameClock = frame.seconds
    this.slot.update()
    this.updateSource(renderer)
    return this.slot.needsFrames(this.values.paused)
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
    this.warp = this.cache!.acquireWarp(request, this.warp, this.frameClock)
    this.claimedAt = this.frameClock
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
    const { picture, source } = this
    const isOnGpuAlone = !picture.isReadable || (source?.sampled && !picture.isLive)
    const snapshot =
      (isOnGpuAlone && this.readFromGpu(sampling)) || (picture.isReadable && this.warpOnCpu(sampling))
    if (!snapshot) return { map: this.picture.texture!, alphaMode: this.alphaMode }
    copySampling(sampling, snapshot.map)
    snapshot.map.flipY = false
    return snapshot
  }

  dispose(): void {
    this.releaseSource()
    this.renderer = undefined
    this.slot.dispose()
  }

  private warpOnCpu(sampling: Sampling): SnapshotPicture {
    const { picture, values } = this
    const plan = planWarp(picture, { ...values, backend: 'cpu' }, MAX_PICTURE_SIDE)
    const source = new WarpSource(picture, plan)
    source.update(0)
    const warp = new WaterWarp(source.texels!, values)
    warp.update(this.clock.warpPosition)
    return { map: createSnapshotTexture(warp.output, sampling.flipY), alphaMode: source.alphaMode }
  }

  private readFromGpu(sampling: Sampling): SnapshotPicture | undefined {
    if (!this.hasUpdated) return undefined
    this.getTexture(sampling)
    const texels = this.warp!.backend.readTexels?.()
    return texels && { map: createSnapshotTexture(texels, false), alphaMode: this.alphaMode }
  }

  private dropClaim(): void {
    if (this.warp?.claimedAt === this.claimedAt) this.warp.claims--
    this.claimedAt = NaN
  }

  private releaseSource(): void {
    this.dropClaim()
    if (this.warp) this.cache!.releaseWarp(this.warp)
    if (this.source) this.cache!.releaseSource(this.source)
    this.warp = this.source = undefined
  }

  private isPlanCurrent(picture: Picture): boolean {
    const { planned, values } = this
    return (
      this.source?.picture === picture &&
      planned?.version === picture.version &&
      planned.mode === values.mode &&
      planned.edges === values.edges &&
      planned.resolution === values.resolution &&
      planned.backend === values.backend
    )
  }

  private plan(picture: Picture, context: PictureContext): void {
    const { mode, edges, resolution, backend } = this.values
    const plan = planWarp(picture, this.values, context.maxTextureSize)
    if (this.source?.picture !== picture || !this.source.fits(plan)) {
      this.releaseSource()
      this.source = this.cache!.acquireSource(picture, plan)
    }
    this.planned = { mode, edges, resolution, backend, version: picture.version }
    Object.assign(this.request, { source: this.source, mode, edges, onGpu: plan.onGpu })
  }

  private updateSource(renderer: AnyRenderer): void {
    const { picture } = this
    this.context = this.warpPass.adapter.getPictureContext(renderer)
    try {
      if (!this.isPlanCurrent(picture)) this.plan(picture, this.context)
      this.source!.update(this.frameClock)
    } catch (cause) {
      this.slot.reject(cause)
      this.updateSource(renderer)
    }
  }
}
