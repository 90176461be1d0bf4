import {
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Matrix3,
  type Texture,
} from 'three'
import { openPicture } from '../image/openPicture.js'
import type { Picture } from '../image/Picture.js'
import { PictureSlot } from '../image/PictureSlot.js'
import type { Texels } from '../image/texels.js'
import { uvTransformOf } from '../image/textures.js'
import type { AnyRenderer, Frame } from '../shared/frame.js'
import { advanceInStep, Playhead } from '../shared/Playhead.js'
import { toPair } from '../shared/rules.js'
import type { Sampling } from './Backend.js'
import type { WaterDriver } from './driver.js'
import { paintLiquid, type Liquid } from './liquids.js'
import type { ResolvedLiquidOptions } from './options.js'
import { SharedWarp } from './SharedWarp.js'
import { defaultAmplitude, tilesOf } from './warpOptions.js'
import { planWarp, WarpSource } from './WarpSource.js'

const liquidTexels: Partial<Record<Liquid, Texels>> = {}

/** The live feeds of each renderer, which share time and warps. */
const pools = /* @__PURE__ */ new WeakMap<AnyRenderer, Set<LiquidFeed>>()

/** One surface's side of the sharing: its picture, its time, and the warp that shows both. */
export class LiquidFeed {
  /** Set by `set`. */
  resolved!: ResolvedLiquidOptions
  /** These three are set by `update`. */
  source!: WarpSource
  onGpu?: boolean
  renderer?: AnyRenderer
  private readonly slot: PictureSlot
  /** The warp's, then the flow's in x and y. A cycle of flow is two tiles, which every mode repeats after. */
  private readonly playheads = [new Playhead(), new Playhead(), new Playhead()]
  private peers?: Set<LiquidFeed>
  private warp?: SharedWarp
  private settings?: string

  constructor(
    readonly driver: WaterDriver,
    onSettled: () => void,
  ) {
    this.slot = new PictureSlot(onSettled)
  }

  get picture(): Picture {
    const { liquid } = this.resolved
    return this.slot.picture ?? openPicture((liquidTexels[liquid] ??= paintLiquid(liquid)))
  }

  /** The sampling that the options and the picture ask for. */
  get sampling(): Sampling {
    const { picture, resolved } = this
    const smooth = resolved.filter === 'smooth'
    return {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: smooth ? LinearFilter : NearestFilter,
      minFilter: LinearMipmapLinearFilter,
      anisotropy: smooth ? 8 : 1,
      generateMipmaps: true,
      flipY: resolved.flipY ?? picture.flipY,
      colorSpace: (picture.isReadable && picture.texture?.colorSpace) || SRGBColorSpace,
    }
  }

  set(options: ResolvedLiquidOptions): void {
    const { mode, amplitude = defaultAmplitude(mode), waves, flow } = options
    this.resolved = options
    this.settings = `${mode} ${toPair(amplitude)} ${toPair(waves)}`
    this.playheads.forEach((playhead, i) =>
      playhead.set(i ? { ...options, phase: 0, speed: flow[i - 1] / 2 } : options),
    )
    this.slot.set(options)
  }

  /** Advances time and follows the picture, but warps nothing. Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const { renderer } = frame
    const { playheads } = this
    if (renderer === this.renderer) {
      for (const playhead of playheads) playhead.advance(frame)
    } else {
      this.leave()
      const peers = (this.peers = pools.get(renderer) ?? new Set())
      playheads.forEach((playhead, i) =>
        advanceInStep(
          playhead,
          [...peers].map((peer) => peer.playheads[i]),
          frame,
        ),
      )
      pools.set((this.renderer = renderer), peers.add(this))
    }
    this.slot.sync()
    this.syncSource(frame)
    return playheads.some((playhead) => playhead.moving) || (!this.resolved.paused && this.slot.playing)
  }

  /** The texture of a warp that shows this feed now: one that already does, its own moved on, or a new one. */
  textureFor(sampling: Sampling): Texture {
    const { source, warp: current } = this
    const [{ cyclePosition: t, lastClock }] = this.playheads
    const key = `${this.settings} ${this.onGpu} ${Object.values(sampling)}`
    const fits = (warp?: SharedWarp): boolean => warp?.source === source && warp.key === key
    // A peer that has been updated for this frame, and wants what this feed's warp shows.
    const holds = ({ warp, playheads: [peer] }: LiquidFeed): boolean =>
      warp === current && peer.lastClock === lastClock && peer.cyclePosition === warp!.t

    const warp =
      (fits(current) && current!.t === t && current) ||
      this.findPeer(({ warp }) => fits(warp) && warp!.t === t)?.warp ||
      (fits(current) && !this.findPeer(holds) && current) ||
      new SharedWarp(key, this, sampling)
    if (warp !== current) this.hold(warp)
    warp.show(t)
    return warp.engine.texture
  }

  /** From UV, counted in source tiles, to the warp's texture. */
  transform(flipY: boolean, target: Matrix3): Matrix3 {
    const [, flowX, flowY] = this.playheads
    const scale = 1 / tilesOf(this.resolved)
    // Where v runs down the picture, its top lies at v = 0.
    const up = this.resolved.flipY === false ? -2 : 2
    const { elements } = uvTransformOf(this.picture, target).multiplyScalar(scale)
    elements[6] -= flowX.cyclePosition * 2 * scale
    elements[7] += (flipY ? 1 - scale : 0) - flowY.cyclePosition * up * scale
    elements[8] = 1
    return target
  }

  dispose(): void {
    this.leave()
    this.slot.dispose()
  }

  private leave(): void {
    this.hold()
    this.peers?.delete(this)
    this.renderer = undefined
  }

  private findPeer(test: (peer: LiquidFeed) => boolean): LiquidFeed | undefined {
    for (const peer of this.peers!) if (test(peer)) return peer
  }

  private hold(warp?: SharedWarp): void {
    const before = this.warp
    this.warp = warp
    if (before && !this.findPeer((peer) => peer.warp === before)) before.engine.dispose()
  }

  private syncSource(frame: Frame): void {
    const { picture } = this
    const [size, onGpu] = planWarp(picture, this.resolved, this.driver.maxSide(frame.renderer))
    const sampled = onGpu && picture.live
    const key = `${size} ${sampled} ${picture.width} ${picture.height}`
    const fits = ({ source }: LiquidFeed): boolean => source?.key === key && source.picture === picture
    if (!fits(this)) this.source = this.findPeer(fits)?.source ?? new WarpSource(key, picture, size, sampled)
    this.onGpu = onGpu
    try {
      this.source.sync(frame.seconds)
    } catch (cause) {
      this.slot.reject(cause)
      this.syncSource(frame)
    }
  }
}
