import { Color } from 'three'
import { maxTextureSize, type Frame } from '../shared/frame.js'
import { Playhead, TAU } from '../shared/Playhead.js'
import { resolveOptions } from '../shared/rules.js'
import { applyBlending, applySurface, type SurfaceMaterial } from '../shared/surface.js'
import { setWind } from './cloth.js'
import { plainCloth } from './design.js'
import { FlagFace } from './FlagFace.js'
import type { FlagState } from './FlagState.js'
import {
  flagDefaults,
  flagFits,
  resolveFlagOptions,
  type ResolvedFlagOptions,
  type WavingFlagOptions,
} from './options.js'
import { setPose } from './pose.js'
import { gustedStrength, windDefaults, windRules, type WindOptions } from './wind.js'

const background = /* @__PURE__ */ new Color()

/** What one flag and many have in common: options, time, the material and the back face. */
export class FlagSurface<State extends FlagState = FlagState> {
  readonly material: SurfaceMaterial
  readonly playhead = new Playhead()
  readonly back: FlagFace
  options: ResolvedFlagOptions = flagDefaults
  weather?: WindOptions & typeof windDefaults
  private readonly gustClock = new Playhead()

  constructor(
    private readonly owner: string,
    readonly state: State,
    createMaterial: (state: State) => SurfaceMaterial,
    onSettled: () => void,
  ) {
    this.material = createMaterial(this.state)
    this.back = new FlagFace(onSettled)
  }

  set(given: WavingFlagOptions): void {
    const { state } = this
    const options = (this.options = resolveFlagOptions(this.owner, given))
    const { weather } = options
    this.weather = weather && resolveOptions('Wind', weather, windRules, windDefaults)
    options.time ??= weather?.time
    options.paused ??= weather?.paused
    this.gustClock.set({ time: weather?.time ?? options.time, paused: options.paused || weather?.paused }, 1)
    setPose(state, options)
    applySurface(this.material, options)
    state.fit = flagFits.indexOf(options.fit)
    state.folds = +(options.shading === 'folds')
    const { r, g, b } = background.set(options.background ?? 0)
    state.background.set(r, g, b, +(options.background !== undefined))
    this.back.set({ map: options.backMap, onError: options.onError })
    this.playhead.set(options, options.speed)
    this.followPlayhead()
  }

  /** Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const { state, back, playhead, options } = this
    playhead.advance(frame)
    this.gustClock.advance(frame)
    this.followPlayhead()
    back.print(state, 'back', maxTextureSize(frame.renderer), () => plainCloth)
    state.back = back.picture ? 2 : +(options.back === 'readable')
    const gusting =
      state.wind > 0 && options.wind === undefined && !!this.weather?.gusts && this.gustClock.moving
    return playhead.moving || gusting || (!options.paused && back.playing)
  }

  blend(frontIsTranslucent: boolean): void {
    const { fit, background } = this.options
    const seeThrough = frontIsTranslucent || this.back.translucent || fit === 'contain'
    applyBlending(this.material, seeThrough && background === undefined)
  }

  dispose(): void {
    this.back.dispose()
    this.material.dispose()
  }

  private followPlayhead(): void {
    const { state, options, weather } = this
    const strength =
      options.wind ?? (weather && gustedStrength(weather.strength, weather.gusts, this.gustClock.seconds))
    state.startAngle = TAU * this.playhead.position
    if (strength === undefined || options.pin === 'none') state.wind = -1
    else if (strength !== state.wind) setWind(state, strength)
  }
}
