import { Color } from 'three'
import type { Frame } from '../shared/frame.js'
import { Playhead, TAU } from '../shared/Playhead.js'
import { applyBlending, applySurface, type SurfaceMaterial } from '../shared/surface.js'
import { setWind } from './cloth.js'
import { plainCloth } from './design.js'
import { FlagFace } from './FlagFace.js'
import type { FlagState } from './FlagState.js'
import { flagFits, resolveFlagOptions, type ResolvedFlagOptions, type WavingFlagOptions } from './options.js'
import { setPose } from './pose.js'
import type { Gusts } from './Weather.js'

/** What one flag and many have in common: options, time, the material and the back face. */
export class FlagSurface<State extends FlagState = FlagState> {
  readonly material: SurfaceMaterial
  readonly backFace: FlagFace
  /** Set by `set`. */
  resolved!: ResolvedFlagOptions
  private readonly playhead = new Playhead()
  private ownGusts?: Gusts

  constructor(
    private readonly owner: string,
    readonly state: State,
    createMaterial: (state: State) => SurfaceMaterial,
    onSettled: () => void,
  ) {
    this.material = createMaterial(state)
    this.backFace = new FlagFace(onSettled)
  }

  set(given: WavingFlagOptions): void {
    const { state } = this
    const options = (this.resolved = resolveFlagOptions(this.owner, given))
    this.ownGusts = options.weather?.blowOn(options, this.ownGusts)
    setPose(state, options)
    applySurface(this.material, options)
    state.fitIndex = flagFits.indexOf(options.fit)
    state.shadesFolds = +(options.shading === 'folds')
    const { r, g, b } = new Color(options.background)
    state.clothColor.set(r, g, b, +(options.background !== undefined))
    this.backFace.set({ ...options, map: options.backMap })
    this.playhead.set(options)
    this.followPlayhead()
  }

  /** Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const { state, backFace, playhead, resolved } = this
    const gusting = this.ownGusts?.advance(frame) && state.windLevel >= 0 && resolved.wind === undefined
    playhead.advance(frame)
    this.followPlayhead()
    ;[state.backTexture, state.backEncoded, state.backAspect] = backFace.print(
      state.backTransform,
      this.material.maxSide(frame.renderer),
      () => plainCloth,
    )
    state.backIndex = backFace.picture ? 2 : +(resolved.back === 'readable')
    return playhead.moving || gusting || (!resolved.paused && backFace.playing)
  }

  blend(frontIsTranslucent?: boolean): void {
    const { fit, background } = this.resolved
    const seeThrough = frontIsTranslucent || this.backFace.held?.translucent || fit === 'contain'
    applyBlending(this.material, seeThrough && background === undefined)
  }

  dispose(): void {
    this.backFace.dispose()
    this.material.dispose()
  }

  private followPlayhead(): void {
    const { state, resolved } = this
    const strength = resolved.wind ?? this.ownGusts?.blowing
    state.startAngle = TAU * this.playhead.cyclePosition
    if (strength === undefined || resolved.pin === 'none') state.windLevel = -1
    else if (strength !== state.windLevel) setWind(state, strength)
  }
}
