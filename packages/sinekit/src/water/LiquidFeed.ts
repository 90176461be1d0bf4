import {
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Matrix3,
} from 'three'
import { openPicture } from '../image/openPicture.js'
import type { Picture } from '../image/Picture.js'
import { PictureSlot } from '../image/PictureSlot.js'
import type { Texels } from '../image/texels.js'
import { uvTransformOf } from '../image/textures.js'
import type { AnyRenderer, Frame } from '../shared/frame.js'
import { Playhead } from '../shared/Playhead.js'
import { toPair } from '../shared/rules.js'
import { samplingKeys, type Sampling } from './Backend.js'
import type { WaterDriver } from './driver.js'
import { createLiquid, type Liquid } from './liquids.js'
import { liquidDefaults, type ResolvedLiquidOptions } from './options.js'
import { SharedWarp } from './SharedWarp.js'
import { defaultAmplitude } from './warpOptions.js'
import { planWarp, tilesOf, WarpSource } from './WarpSource.js'

const liquidTexels: Partial<Record<Liquid, Texels>> = {}

/** The live feeds of each renderer, which share time and warps. */
const pools = /* @__PURE__ */ new WeakMap<AnyRenderer, Set<LiquidFeed>>()

/** One surface's side of the sharing: its picture, its time, and the warp that shows both. */
export class LiquidFeed {
  options: ResolvedLiquidOptions = liquidDefaults
  /** Set by `update`. */
  source!: WarpSource
  renderer?: AnyRenderer
  private readonly slot: PictureSlot
  /** The warp's, then the flow's in x and y. A cycle of flow is two tiles, which every mode repeats after. */
  private readonly playheads = [new Playhead(), new Playhead(), new Playhead()]
  private peers = new Set<LiquidFeed>()
  private warp?: SharedWarp
  private gpu = false
  private settings = ''
  private sourceKey = ''

  constructor(
    private readonly driver: WaterDriver,
    onSettled: () => void,
  ) {
    this.slot = new PictureSlot(onSettled)
  }

  get picture(): Picture {
    const { liquid } = this.options
    return this.slot.picture ?? openPicture((liquidTexels[liquid] ??= createLiquid(liquid)))
  }

  /** The sampling that the options and the picture ask for. */
  get sampling(): Sampling {
    const { picture, options } = this
    const smooth = options.filter === 'smooth'
    return {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: smooth ? LinearFilter : NearestFilter,
      minFilter: LinearMipmapLinearFilter,
      anisotropy: smooth ? 8 : 1,
      generateMipmaps: true,
      flipY: options.flipY ?? picture.flipY,
      colorSpace: (picture.readable && picture.texture?.colorSpace) || SRGBColorSpace,
    }
  }

  set(options: ResolvedLiquidOptions): void {
    const { mode, amplitude = defaultAmplitude(mode), waves, speed, flow, time, paused } = options
    this.options = options
    this.settings = `${mode} ${toPair(amplitude)} ${toPair(waves)}`
    this.playheads.forEach((playhead, i) =>
      playhead.set(i ? { time, paused } : options, i ? flow[i - 1] / 2 : speed),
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
      this.renderer = renderer
      this.peers = pools.get(renderer) ?? new Set()
      playheads.forEach((playhead, i) =>
        playhead.join(
          [...this.peers].map((peer) => peer.playheads[i]),
          frame,
        ),
      )
      pools.set(renderer, this.peers.add(this))
    }
    this.slot.sync()
    this.syncSource(frame)
    return playheads.some((playhead) => playhead.moving) || (!this.options.paused && this.slot.playing)
  }

  /** The warp that shows this feed now: one that already does, its own moved on, or a new one. */
  resolve(sampling: Sampling): SharedWarp {
    const { source, warp: current } = this
    const [{ position: t, clock }] = this.playheads
    const key = `${this.settings} ${this.gpu} ${samplingKeys.map((name) => sampling[name])}`
    const fits = (warp?: SharedWarp): boolean => warp?.source === source && warp.key === key
    // A peer that has been updated for this frame, and wants what this feed's warp shows.
    const holds = ({ warp, playheads: [peer] }: LiquidFeed): boolean =>
      warp === current && peer.clock === clock && peer.position === warp!.t

    const warp =
      (fits(current) && current!.t === t && current) ||
      this.findPeer(({ warp }) => fits(warp) && warp!.t === t)?.warp ||
      (fits(current) && !this.findPeer(holds) && current) ||
      new SharedWarp(key, source, this.gpu, this.options, sampling, this.renderer!, this.driver)
    if (warp !== current) this.hold(warp)
    warp.show(t)
    return warp
  }

  /** From UV, counted in source tiles, to the warp's texture. */
  transform(flipY: boolean, target: Matrix3): Matrix3 {
    const [, flowX, flowY] = this.playheads
    const scale = 1 / tilesOf(this.options)
    // Where v runs down the picture, its top lies at v = 0.
    const up = this.options.flipY === false ? -2 : 2
    const { elements } = uvTransformOf(this.picture, target).multiplyScalar(scale)
    elements[6] -= flowX.position * 2 * scale
    elements[7] += (flipY ? 1 - scale : 0) - flowY.position * up * scale
    elements[8] = 1
    return target
  }

  dispose(): void {
    this.leave()
    this.slot.dispose()
  }

  private leave(): void {
    this.hold(undefined)
    this.peers.delete(this)
    this.renderer = undefined
  }

  private findPeer(test: (peer: LiquidFeed) => boolean): LiquidFeed | undefined {
    for (const peer of this.peers) if (test(peer)) return peer
  }

  private hold(warp: SharedWarp | undefined): void {
    const before = this.warp
    this.warp = warp
    if (before && !this.findPeer((peer) => peer.warp === before)) before.dispose()
  }

  private syncSource(frame: Frame): void {
    const { picture } = this
    const { size, gpu } = planWarp(picture, this.options, frame.renderer)
    const sampled = gpu && picture.live
    const key = `${size} ${sampled} ${picture.width} ${picture.height}`
    const fits = (feed: LiquidFeed): boolean => feed.sourceKey === key && feed.source.picture === picture
    if (!fits(this)) this.source = this.findPeer(fits)?.source ?? new WarpSource(picture, size, sampled)
    this.sourceKey = key
    this.gpu = gpu
    try {
      this.source.sync(frame.seconds)
    } catch (cause) {
      this.slot.reject(cause)
      this.syncSource(frame)
    }
  }
}
