import { Vector2, type Mesh, type Vector3Like } from 'three'
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import type { SnapshotPicture } from '../materials/snapshots.js'
import { Surface, type SurfaceParameters } from '../materials/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../materials/surfaceOptions.js'
import type { OptionReaders, OptionSource } from '../options/OptionStore.js'
import { strongerAlphaMode } from '../pictures/alpha.js'
import type { PictureContext, PictureListener } from '../pictures/PictureContext.js'
import type { AnyRenderer } from '../materials/renderers.js'
import type { Frame } from '../time/Frame.js'
import { getSegments } from './detail/FlagGrid.js'
import { FlagClock } from './FlagClock.js'
import type { FlagValues } from './flagOptions.js'
import { plainCloth } from './look/design.js'
import { Face, type PictureFacts } from './look/Face.js'
import { Back, Fit, type FlagUniforms } from './look/FlagUniforms.js'
import { amplitudeOf, isPinned, Shape } from './pose/FlagPose.js'
import { restShapeOf, type RestShape } from './pose/RestShape.js'
import { type Holding, paddedAspect, pinOf, setLayout, setSize, unheld } from './pose/setPose.js'
import type { Weather } from './wind/Weather.js'

/** The steps of `sync` in which one flag and a list differ. */
export interface FlagKind {
  /** Brings the front's pictures up to date. */
  syncFront(context: PictureContext | undefined): PictureFacts
  getHolding(): Holding
  /** Brings the mesh's geometry and bounds up to date with the layout. */
  syncMesh(): void
}

export interface FlagStateParameters<Uniforms> extends Pick<
  SurfaceParameters,
  'onBeforeDraw' | 'deriveMaterial'
> {
  mesh: Mesh & { invalidate(): void }
  options: OptionSource<FlagValues>
  uniforms: Uniforms
  shader: SurfaceShader
  kind: FlagKind
}

/** All that follows from the options of one flag or a list. A change only marks it dirty, and `sync` does the work. */
export class FlagState<Uniforms extends FlagUniforms = FlagUniforms> {
  isDirty = true
  readonly uniforms: Uniforms
  readonly surface: Surface
  readonly clock: FlagClock
  readonly pictureListener: PictureListener
  /** That of the `<Wind>` around it, which `set` leaves alone. */
  inheritedWeather: Weather | undefined = undefined
  /** Left out, a flag casts a shadow while it is on a pole. */
  givenCastShadow: boolean | undefined = undefined
  /** Absent before the first frame and after `dispose`, when it holds nothing on the GPU. */
  context: PictureContext | undefined = undefined

  // These are set by `sync`.
  holding: Holding = unheld
  rest: RestShape = restShapeOf(undefined)
  /** The cells of the default grid. */
  readonly segments = new Vector2(1, 1)

  private readonly values: FlagValues
  private readonly kind: FlagKind
  private colorSpace: string | undefined = undefined
  private back: Face | undefined = undefined

  constructor(parameters: FlagStateParameters<Uniforms>) {
    const { mesh, options, uniforms, kind } = parameters
    this.uniforms = uniforms
    this.values = options.values
    this.kind = kind
    this.clock = new FlagClock(options)
    this.pictureListener = { onChange: () => mesh.invalidate(), onError: (error) => options.report(error) }
    this.surface = new Surface(parameters)
  }

  /** Whether it needs lights, and so whether its mast may. */
  get isLit(): boolean {
    const given = this.surface.givenMaterial
    return given ? [given].flat().some((material) => 'emissive' in material) : this.values.shading === 'lit'
  }

  get backNeedsFrames(): boolean {
    return this.back?.slot.needsFrames(this.clock.paused) ?? false
  }

  /** The true wind at a place in horizontal space, or `undefined` if there is no wind at all. */
  getWindStrength(place: Vector3Like, secondsAgo = 0): number | undefined {
    const { weather, gustSeconds } = this.clock
    return this.values.wind ?? weather?.getStrengthAt(place, gustSeconds - secondsAgo)
  }

  /** Passes a changed option on to what holds it. All else waits for `sync`. */
  applyOption(name: PropertyKey): void {
    applySurfaceOption(this.surface.defaultMaterial, name, this.values)
    if (name !== 'backMap') return
    this.back ??= new Face(this.uniforms, 'back', this.pictureListener, () => plainCloth)
    this.back.slot.setSource(this.values.backMap ?? undefined)
  }

  /** Call first in each frame. It looks at what can change with no event. */
  followRenderer(renderer: AnyRenderer): PictureContext {
    const context = this.surface.adapter.getPictureContext(renderer)
    const isOtherContext = context !== this.context || context.colorSpace !== this.colorSpace
    this.context = context
    this.colorSpace = context.colorSpace
    if (this.back?.update(context) || isOtherContext) this.isDirty = true
    this.followGeometry()
    this.surface.updateBlending()
    return context
  }

  followGeometry(): void {
    if (restShapeOf(this.surface.givenGeometry) !== this.rest) this.isDirty = true
  }

  /** Moves time on. Returns true while it needs further frames. */
  advance(frame: Frame): boolean {
    const { clock, uniforms } = this.sync()
    const moving = clock.advance(frame, isPinned(uniforms))
    uniforms.startAngle = clock.angle
    return moving
  }

  /** Drawing, rays and every reader call it first. */
  sync(): this {
    if (!this.isDirty) return this
    this.isDirty = false
    const { kind, clock, context } = this
    clock.weather = this.values.weather ?? this.inheritedWeather
    clock.followOptions()
    const front = kind.syncFront(context)
    this.back?.sync(context)
    this.holding = kind.getHolding()
    const isInWind = this.layOut(front.aspect)
    this.setLook(front, isInWind)
    kind.syncMesh()
    return this
  }

  /** Has the back's SVG drawn as large as it is seen. */
  sharpenBack(pixelsPerUnit: number): void {
    this.back?.sharpen(this.uniforms.widthSpan * pixelsPerUnit, this.uniforms.heightSpan * pixelsPerUnit)
  }

  /** `backMap` as a plain texture over the cloth's UVs, if there is one. */
  bakeBack(clothAspect: number): SnapshotPicture | undefined {
    return this.back?.slot.picture && this.back.bake(clothAspect, true)
  }

  /** Takes what is no option. Call it after `Object3D.copy`, which assigns the `castShadow` in use. */
  copy(source: FlagState): void {
    this.givenCastShadow = source.givenCastShadow
    this.inheritedWeather = source.inheritedWeather
    this.clock.defaultPhase = source.clock.defaultPhase
    this.isDirty = true
  }

  dispose(): void {
    this.back?.dispose()
    this.context = undefined
  }

  /** A given geometry overrules the picture's aspect. Returns true if any cloth may be in wind. */
  private layOut(pictureAspect: number): boolean {
    const { uniforms, values, holding, clock, surface } = this
    const rest = (this.rest = restShapeOf(surface.givenGeometry))
    setLayout(uniforms, values, rest, holding)
    if (surface.givenGeometry) setSize(uniforms, values, rest.size.x / rest.size.y, rest.size.x)
    else setSize(uniforms, values, paddedAspect(pictureAspect, values.padding))
    surface.hidden = !(
      uniforms.widthSpan > 0 &&
      uniforms.heightSpan > 0 &&
      rest.size.x > 0 &&
      rest.size.y > 0
    )

    const hasWind =
      values.wind !== undefined || clock.weather !== undefined || holding.hasOwnWind || holding.hasTrail
    const isInWind = hasWind && isPinned(uniforms)
    uniforms.shapeIndex = isInWind ? Shape.Wind : Shape.Wave
    uniforms.startAngle = clock.angle
    getSegments(uniforms, values.segments, { wind: isInWind, furl: values.furl !== undefined }, this.segments)
    return isInWind
  }

  private setLook(front: PictureFacts, isInWind: boolean): void {
    const { uniforms, values, surface, back } = this
    const { givenMaterial, givenGeometry } = surface
    uniforms.uvSource = this.rest.uvSource
    uniforms.backIndex = back?.slot.picture ? Back.ownPicture : Back[values.back]
    uniforms.fitIndex = Fit[values.fit]
    uniforms.padding = values.padding ?? 0
    uniforms.translucency = values.translucency
    uniforms.keepsMaterialMap = Number(givenMaterial !== undefined && uniforms.fadeShares.x === 1)
    uniforms.hasClothColor = Number(values.background !== undefined)
    // The same object, so that a change of its channels shows.
    uniforms.clothColor = values.background ?? uniforms.clothColor

    let alphaMode = strongerAlphaMode(front.alphaMode, back?.alphaMode ?? 'opaque')
    const padding = values.padding !== undefined
    if (values.fit === 'contain' || padding) alphaMode = strongerAlphaMode(alphaMode, 'cutout')
    // Each goes by whether an option is given, and never by a number's value, so that no tween compiles a program.
    surface.configure(values.shading === 'lit', values.background ? 'opaque' : alphaMode, {
      pin: isPinned(uniforms),
      wind: isInWind && !('shape' in uniforms),
      furl: values.furl !== undefined,
      fade: values.fade > 0,
      geometry: givenGeometry !== undefined,
      patches: 'entryTexture' in uniforms && !givenGeometry && values.segments === undefined,
      material: givenMaterial !== undefined,
      back: Boolean(values.backMap) || values.back !== 'mirror',
      fit: values.fit !== 'stretch' || values.background !== undefined || padding,
      padding,
      wall: uniforms.hasWall === 1 && !('shape' in uniforms),
      decoding: front.needsDecoding || back?.needsDecoding,
      folds: values.shading === 'folds' && !givenMaterial,
    })
  }
}

interface StateOwner {
  options: OptionSource<FlagValues>
  surface: Surface
  state: FlagState
}

/** The values in use, for the options that have no fixed default. */
export const flagOptionReaders: OptionReaders<StateOwner, FlagValues> = {
  ...surfaceOptionReaders,
  width: ({ state }) => state.sync().uniforms.widthSpan,
  height: ({ state }) => state.sync().uniforms.heightSpan,
  amplitude: ({ state }) => amplitudeOf(state.sync().uniforms),
  segments: ({ state, options }) => options.values.segments ?? state.sync().segments.toArray(),
  pin: ({ state, options }) => pinOf(options.values, state.sync().holding),
  anchor: ({ state, options }) => (state.sync().holding.mount ? 'pin' : options.values.anchor),
  wind: ({ state, options }) => options.values.wind ?? state.sync().clock.weather?.strength ?? 0,
  gravity: ({ state }) => state.sync().holding.gravity,
  furl: ({ options }) => options.values.furl ?? 0,
  padding: ({ options }) => options.values.padding ?? 0,
  weather: ({ state }) => state.sync().clock.weather,
  phase: ({ state }) => state.clock.phase,
  paused: ({ state }) => state.sync().clock.paused,
  time: ({ state, options }) => options.values.time ?? state.sync().clock.seconds,
}

/** Has a flag cast a shadow while it is on a pole, unless `castShadow` is assigned. `null` undoes that. */
export function defineCastShadow(prototype: StateOwner): void {
  Object.defineProperty(prototype, 'castShadow', {
    configurable: true,
    get(this: StateOwner) {
      return this.state.givenCastShadow ?? this.state.sync().holding.mount !== undefined
    },
    set(this: StateOwner, value: boolean | null | undefined) {
      // Object3D's constructor assigns its own default before there is a state.
      if (this.state) this.state.givenCastShadow = value ?? undefined
    },
  })
}
