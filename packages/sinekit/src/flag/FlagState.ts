import {
  Matrix4,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Material,
  type Mesh,
  type Object3D,
} from 'three'
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import { strongerAlphaMode, type AlphaMode } from '../pictures/alpha.js'
import type { PictureContext, PictureListener } from '../pictures/PictureContext.js'
import type { OptionReaders, OptionStore } from '../options/OptionStore.js'
import { Surface, type SurfaceParameters } from '../materials/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../materials/surfaceOptions.js'
import type { SnapshotPicture } from '../materials/snapshots.js'
import type { Frame } from '../time/Frame.js'
import { getSegments } from './detail/FlagGrid.js'
import { plainCloth } from './look/design.js'
import { Face } from './look/Face.js'
import { FlagMotion } from './wind/FlagMotion.js'
import type { FlagValues } from './flagOptions.js'
import { amplitudeOf, isPinned, Shape } from './pose/FlagPose.js'
import { Back, Fit, type FlagUniforms } from './look/FlagUniforms.js'
import { FlagWind } from './wind/FlagWind.js'
import type { PoleMount } from './pole/poleOptions.js'
import { restShapeOf, type RestShape } from './pose/RestShape.js'
import { pinOf, setLayout, setSize, setStretch } from './pose/setPose.js'

export type FlagOptionStore = Pick<OptionStore<FlagValues>, 'values' | 'refuse' | 'complain' | 'report'> & {
  schema: { owner: string }
}

export interface FlagStateParameters<Uniforms> {
  mesh: Mesh & { onInvalidate?: () => void }
  options: FlagOptionStore
  uniforms: Uniforms
  shader: SurfaceShader
  onBeforeDraw: SurfaceParameters['onBeforeDraw']
  deriveMaterial?: SurfaceParameters['deriveMaterial']
}

/** What one flag and many have in common: options turned into uniforms, the materials, and the back's picture. */
export class FlagState<Uniforms extends FlagUniforms = FlagUniforms> {
  readonly uniforms: Uniforms
  readonly surface: Surface
  readonly motion: FlagMotion
  readonly wind: FlagWind
  /** The cells of the grid, unless a geometry is given. */
  readonly segments = new Vector2(1, 1)
  readonly pictureListener: PictureListener
  /** The user's geometry, if there is one. */
  givenGeometry: BufferGeometry | undefined = undefined
  rest: RestShape = restShapeOf(undefined)
  mount: PoleMount | undefined = undefined
  entriesHaveWind = false
  entriesHaveTrail = false
  /** Set it when anything but time and wind has changed. The mesh lays the flag out before it is next used. */
  needsLayout = true
  /** Called whenever the vertices may have moved. */
  onMove: (() => void) | undefined = undefined
  private layoutAspect = NaN
  /** What `followWorld` last saw. A layout clears the up, so that it looks again. */
  private readonly lastWorld = new Matrix4()
  private readonly lastUp = new Vector3()
  private readonly values: FlagValues
  private back: Face | undefined = undefined

  constructor(parameters: FlagStateParameters<Uniforms>) {
    const { mesh, options, uniforms } = parameters
    this.uniforms = uniforms
    this.values = options.values
    this.motion = new FlagMotion(options)
    this.wind = new FlagWind(mesh, options.values, this.motion)
    this.pictureListener = {
      onChange: () => mesh.onInvalidate?.(),
      onError: (error) => options.report(error),
    }
    this.surface = new Surface(parameters)
  }

  /** Whether it needs lights, and so whether its mast may. */
  get isLit(): boolean {
    const given = this.surface.givenMaterial
    return given ? 'emissive' in given : this.values.shading === 'lit'
  }

  /** Does what a changed option calls for at once. The rest waits for `layOut`. */
  applyOption(name: PropertyKey): void {
    applySurfaceOption(this.surface.defaultMaterial, name, this.values)
    if (name === 'backMap') {
      this.back ??= new Face(this.uniforms.back, this.pictureListener, () => plainCloth)
      this.back.slot.setSource(this.values.backMap || undefined)
    }
  }

  /** Moves time on. Returns true while it needs further frames. */
  advance(frame: Frame): boolean {
    const moving = this.motion.advance(frame, pinOf(this.values, this) !== 'none')
    return this.wind.advanceTrail() || moving
  }

  /** The picture and the user's geometry change with no event, so they are compared. */
  isStale(pictureAspect: number): boolean {
    return (
      this.needsLayout || pictureAspect !== this.layoutAspect || restShapeOf(this.givenGeometry) !== this.rest
    )
  }

  /** The part of the pose that changes in every frame. */
  syncMotion(): void {
    const { uniforms } = this
    const { shapeIndex } = uniforms
    this.wind.applyTo(uniforms)
    uniforms.startAngle = this.motion.angle
    this.needsLayout ||= uniforms.shapeIndex !== shapeIndex
    this.onMove?.()
  }

  /** Brings the whole pose and the grid's size up to date. A given geometry overrules the picture's aspect. */
  layOut(pictureAspect: number): void {
    const { uniforms, values, motion } = this
    const rest = (this.rest = restShapeOf(this.givenGeometry))
    motion.followOptions()
    setLayout(uniforms, values, rest, this)
    if (this.givenGeometry) setSize(uniforms, values, rest.size.x / rest.size.y, rest.size.x)
    else setSize(uniforms, values, pictureAspect)
    this.syncMotion()
    this.layoutAspect = pictureAspect
    this.needsLayout = false
    this.lastUp.setScalar(NaN)
    uniforms.uvSource = rest.uvSource
    this.surface.setFeature('furl', values.furl !== undefined)
    this.surface.setFeature(
      'wind',
      uniforms.shapeIndex === Shape.Wind ||
        ((this.entriesHaveWind || this.entriesHaveTrail) && isPinned(uniforms)),
    )
    getSegments(uniforms, values.segments, this.surface.features, this.segments)
    this.surface.hidden = !(
      uniforms.widthSpan > 0 &&
      uniforms.heightSpan > 0 &&
      rest.size.x > 0 &&
      rest.size.y > 0
    )
  }

  /** Takes up the place, tilt and scale of one flag, as its world matrices stand. The book's flat wave does not feel them. */
  followWorld({ matrixWorld, up }: Object3D): void {
    const { lastWorld, lastUp } = this
    const isFlatWave = this.uniforms.shapeIndex === Shape.Wave && !this.surface.features.furl
    if (isFlatWave || (matrixWorld.equals(lastWorld) && up.equals(lastUp))) return
    lastWorld.copy(matrixWorld)
    lastUp.copy(up)
    if (setStretch(this.uniforms, matrixWorld)) this.needsLayout = true
    if (this.wind.followHolder()) this.syncMotion()
  }

  /** Brings the material and all of the look but the front's picture up to date. Returns true while it needs frames. */
  syncLook(context: PictureContext, frontAlphaMode: AlphaMode): boolean {
    const { values, surface, back } = this
    back?.update(context)
    this.syncPrint()

    let alphaMode = strongerAlphaMode(frontAlphaMode, back?.alphaMode ?? 'opaque')
    // Any picture may come next, and another way of blending would compile a program just as the fade starts.
    if (surface.features.fade) alphaMode = 'translucent'
    else if (values.fit === 'contain') alphaMode = strongerAlphaMode(alphaMode, 'cutout')
    surface.update(values.shading === 'lit', values.background ? 'opaque' : alphaMode)
    return back?.slot.needsFrames(this.motion.paused) ?? false
  }

  /** The part of `syncLook` that needs no renderer. */
  syncPrint(): void {
    const { uniforms, values } = this
    const hasGivenMaterial = this.surface.givenMaterial !== undefined
    uniforms.backIndex = this.back?.slot.picture ? Back.ownPicture : Back[values.back]
    uniforms.backTexture = this.back?.texture ?? null
    uniforms.fitIndex = Fit[values.fit]
    uniforms.shadesFolds = values.shading === 'folds' && !hasGivenMaterial ? 1 : 0
    uniforms.translucency = values.translucency
    // In a fade, plain cloth stands for a missing picture.
    uniforms.keepsMaterialMap = hasGivenMaterial && uniforms.fadeShares.x === 1 ? 1 : 0
    uniforms.hasClothColor = values.background ? 1 : 0
    if (values.background) uniforms.clothColor.copy(values.background)
  }

  /** Has the back's SVG drawn as large as it is seen. */
  sharpenBack(pixelsPerUnit: number): void {
    const { back, uniforms } = this
    if (!back) return
    uniforms.backTexture = back.getTexture(
      uniforms.widthSpan * pixelsPerUnit,
      uniforms.heightSpan * pixelsPerUnit,
    )
  }

  /** `backMap` as a plain texture over the cloth's UVs, if there is one. */
  bakeBack(clothAspect: number): SnapshotPicture | undefined {
    return this.back?.slot.picture && this.back.bake(this.uniforms, clothAspect, true)
  }

  dispose(): void {
    this.back?.dispose()
    this.surface.dispose()
  }
}

interface StateOwner {
  options: FlagOptionStore
  surface: Surface
  material: Material | Material[]
  /** The cloth, brought up to date with the options. */
  getState(): FlagState
}

/** The values in use, for the options that have no fixed default. */
export const flagOptionReaders: OptionReaders<StateOwner, FlagValues> = {
  ...surfaceOptionReaders,
  width: (flag) => flag.getState().uniforms.widthSpan,
  height: (flag) => flag.getState().uniforms.heightSpan,
  amplitude: (flag) => amplitudeOf(flag.getState().uniforms),
  segments: (flag) => flag.options.values.segments ?? flag.getState().segments.toArray(),
  pin: (flag) => pinOf(flag.options.values, flag.getState()),
  anchor: (flag) => (flag.getState().mount ? 'pin' : flag.options.values.anchor),
  wind: (flag) => flag.options.values.wind ?? flag.getState().motion.weather?.strength ?? 0,
  gravity: (flag) => flag.getState().wind.gravity,
  furl: (flag) => flag.options.values.furl ?? 0,
  weather: (flag) => flag.getState().motion.weather,
  phase: (flag) => flag.getState().motion.phase,
  paused: (flag) => flag.getState().motion.paused,
  time: (flag) => flag.options.values.time ?? flag.getState().motion.seconds,
}
