import type { Texture } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { OptionReaders, OptionStore } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import type { WarpPass } from '../warp/GpuBackend.js'
import { LiquidClock } from './LiquidClock.js'
import { defaultAmplitude } from '../warp/warpOptions.js'
import { WarpedPicture } from './WarpedPicture.js'
import { defaultResolutionOf } from './WarpSource.js'
import type { LiquidValues } from '../waterOptions.js'

type LiquidOptionStore = Pick<OptionStore<LiquidValues>, 'values' | 'refuse' | 'complain' | 'report'>

/** The picture that a surface's options name, with the clock that moves it. */
export class LiquidPlayer extends WarpedPicture {
  private clockRenderer: AnyRenderer | undefined = undefined

  constructor(options: LiquidOptionStore, warpPass: WarpPass, onInvalidate: () => void) {
    super(options.values, new LiquidClock(options), warpPass, {
      onChange: onInvalidate,
      onError: (error) => options.report(error),
    })
  }

  applyOption(name: PropertyKey): void {
    if (name === 'time' || name === 'paused') this.clock.followOptions()
    if (name === 'map') this.setPicture(this.values.map || undefined)
  }

  /** Also advances time. */
  override update(frame: Frame): boolean {
    if (frame.renderer !== this.clockRenderer) this.clock.leave()
    this.clockRenderer = frame.renderer
    const moving = this.clock.advance(frame)
    return super.update(frame) || moving
  }

  /** A further picture that moves in step with this one. */
  createFollower(texture: Texture): WarpedPicture {
    const follower = new WarpedPicture(this.values, this.clock, this.warpPass, this.listener)
    follower.setPicture(texture)
    return follower
  }

  override dispose(): void {
    super.dispose()
    this.clock.leave()
  }
}

interface LiquidOwner {
  options: LiquidOptionStore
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
