import type { BufferGeometry, Camera, Material, Mesh, Object3D, Vector3 } from 'three'
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { strongerAlphaMode, type AlphaMode } from '../pictures/alpha.js'
import type { PictureContext, PictureListener } from '../pictures/PictureContext.js'
import { pictureOfTexels } from '../pictures/pictureCache.js'
import type { Texels } from '../pictures/texels.js'
import { TextureSlot } from '../pictures/TextureSlot.js'
import { lengthOf } from '../math.js'
import type { OptionReaders, OptionStore } from '../options/OptionStore.js'
import { Surface } from '../materials/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../materials/surfaceOptions.js'
import type { SnapshotPicture } from '../materials/snapshots.js'
import type { Frame } from '../time/Frame.js'
import { bakeFace, faceOf } from './look/bakeFace.js'
import { plainCloth } from './look/design.js'
import { FlagMotion } from './wind/FlagMotion.js'
import { FLAG_ASPECT, type FlagValues } from './flagOptions.js'
import { amplitudeOf } from './pose/FlagPose.js'
import { Back, Fit, PictureKind, type FlagUniforms } from './look/FlagUniforms.js'
import { FlagWind } from './wind/FlagWind.js'
import { GridSize } from './pose/GridSize.js'
import type { Hang } from './wind/hang.js'
import type { PoleMount } from './pole/poleOptions.js'
import { restShapeOf, type RestShape } from './pose/RestShape.js'
import { getScreenSize } from './pose/screenSize.js'
import { pinOf, setLayout, setSize } from './pose/setPose.js'

export type FlagOptionStore = Pick<OptionStore<FlagValues>, 'values' | 'refuse' | 'complain' | 'report'> & {
  schema: { owner: string }
}

export interface FlagStateParameters<Uniforms> {
  mesh: Mesh & { onInvalidate?: () => void }
  options: FlagOptionStore
  uniforms: Uniforms
  shader: SurfaceShader
  onBeforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void
}

export const pictureKindOf = ({ picture }: TextureSlot): number =>
  !picture ? PictureKind.Fallback : picture.texture ? PictureKind.Texture : PictureKind.Upright

export const aspectOf = ({ picture }: TextureSlot): number =>
  picture ? picture.width / picture.height : FLAG_ASPECT

/** What one flag and many have in common: options turned into uniforms, the materials, and the back's picture. */
export class FlagState<Uniforms extends FlagUniforms = FlagUniforms> {
  readonly uniforms: Uniforms
  readonly surface: Surface
  readonly motion: FlagMotion
  readonly wind: FlagWind
  readonly gridSize = new GridSize()
  readonly pictureListener: PictureListener
  /** The user's geometry, if there is one. */
  givenGeometry: BufferGeometry | undefined = undefined
  rest: RestShape = restShapeOf(undefined)
  mount: PoleMount | undefined = undefined
  entriesHaveWind = false
  /** Grows whenever the pose may have changed. */
  poseVersion = 0
  /** Grows whenever more than time and wind may have changed. */
  layoutVersion = 0
  private layoutAspect = NaN
  private readonly values: FlagValues
  private context: PictureContext | undefined = undefined
  private backSlot: TextureSlot | undefined = undefined

  constructor({ mesh, options, uniforms, shader, onBeforeDraw }: FlagStateParameters<Uniforms>) {
    this.uniforms = uniforms
    this.values = options.values
    this.motion = new FlagMotion(options)
    this.wind = new FlagWind(this.motion)
    this.pictureListener = {
      onChange: () => mesh.onInvalidate?.(),
      onError: (error) => options.report(error),
    }
    this.surface = new Surface({ mesh, options, shader, uniforms, onBeforeDraw })
  }

  /** Whether the back's picture is a video, which needs frames even when nothing else moves. */
  get playing(): boolean {
    return this.backSlot?.playing === true
  }

  /** Whether it needs lights, and so whether its mast may. */
  get isLit(): boolean {
    const given = this.surface.givenMaterial
    return given ? 'emissive' in given : this.values.shading === 'lit'
  }

  /** Does what a changed option calls for at once. The rest waits for `syncPose`. */
  applyOption(name: PropertyKey): void {
    applySurfaceOption(this.surface.defaultMaterial, name, this.values)
    if (name === 'backMap') {
      this.backSlot ??= new TextureSlot(this.pictureListener)
      this.backSlot.source = this.values.backMap || undefined
    }
  }

  /** Moves time on. Returns true while it needs further frames. */
  advance(frame: Frame): boolean {
    this.gridSize.startFrame()
    return this.motion.advance(frame, pinOf(this.values, this) !== 'none')
  }

  /** Whether `syncMotion` is enough, provided that no option has changed. */
  isLaidOutFor(pictureAspect: number): boolean {
    const isSame = pictureAspect === this.layoutAspect && restShapeOf(this.givenGeometry) === this.rest
    return isSame && !this.gridSize.waiting
  }

  /** The part of `syncPose` that changes in every frame. */
  syncMotion(): void {
    const { uniforms } = this
    const { shapeIndex } = uniforms
    this.wind.applyTo(uniforms)
    uniforms.startAngle = this.motion.angle
    this.poseVersion++
    if (uniforms.shapeIndex === shapeIndex) return
    this.gridSize.update(uniforms, this.values.segments)
    this.layoutVersion++
  }

  /** Brings the pose and the grid's size up to date. A given geometry overrules the picture's aspect. */
  syncPose(pictureAspect: number): void {
    const { uniforms, values, motion } = this
    const rest = (this.rest = restShapeOf(this.givenGeometry))
    motion.followOptions()
    setLayout(uniforms, values, rest, this)
    if (this.givenGeometry) setSize(uniforms, values, rest.size.x / rest.size.y, rest.size.x)
    else setSize(uniforms, values, pictureAspect)
    if (!this.mount) this.wind.leavePole()
    this.syncMotion()
    this.layoutAspect = pictureAspect
    this.layoutVersion++
    uniforms.uvSource = rest.uvSource
    this.gridSize.update(uniforms, values.segments)
    this.surface.hidden = !(
      uniforms.widthSpan > 0 &&
      uniforms.heightSpan > 0 &&
      rest.size.x > 0 &&
      rest.size.y > 0
    )
  }

  /** Takes what its pole has worked out. `feltLevel` is the wind on a pole that moves. */
  hangFromPole(hang: Hang, floorDepth: number, foot: Vector3, feltLevel: number | undefined): void {
    if (this.wind.setPole(hang, floorDepth, foot, feltLevel)) this.syncMotion()
  }

  /** Brings the material and all of the look but the front's picture up to date. */
  syncLook(context: PictureContext, frontAlphaMode: AlphaMode): void {
    const { values, surface, backSlot } = this
    this.context = context
    backSlot?.update(context, plainCloth)
    this.syncPrint()

    let alphaMode = strongerAlphaMode(frontAlphaMode, backSlot?.alphaMode ?? 'opaque')
    if (values.fit === 'contain') alphaMode = strongerAlphaMode(alphaMode, 'cutout')
    surface.update(values.shading === 'lit', values.background ? 'opaque' : alphaMode)
  }

  /** The part of `syncLook` that needs no renderer. */
  syncPrint(): void {
    const { uniforms, values } = this
    const hasGivenMaterial = this.surface.givenMaterial !== undefined
    this.syncBack()
    uniforms.fitIndex = Fit[values.fit]
    uniforms.shadesFolds = values.shading === 'folds' && !hasGivenMaterial ? 1 : 0
    uniforms.translucency = values.translucency
    uniforms.keepsMaterialMap = hasGivenMaterial ? 1 : 0
    uniforms.hasClothColor = values.background ? 1 : 0
    if (values.background) uniforms.clothColor.copy(values.background)
  }

  /** Has an SVG drawn as large as it is seen. Returns true if `slot` may have a new texture. */
  requestSharpness(slot: TextureSlot, renderer: AnyRenderer, camera: Camera, object: Object3D): boolean {
    if (!slot.picture?.isVector) return false
    const { widthSpan, heightSpan } = this.uniforms
    // The picture's longer side, where it covers the cloth.
    const aspect = aspectOf(slot)
    const longerSide = Math.max(widthSpan, heightSpan * aspect) * Math.max(1, 1 / aspect)
    slot.requestSize(getScreenSize(renderer, camera, object, longerSide, lengthOf(widthSpan, heightSpan) / 2))
    return true
  }

  sharpenBack(renderer: AnyRenderer, camera: Camera, object: Object3D): void {
    if (this.backSlot && this.requestSharpness(this.backSlot, renderer, camera, object)) this.syncBack()
  }

  /** A slot's picture, or else `fallback`, as a plain texture over the cloth's UVs. */
  bakeSlot(slot: TextureSlot, fallback: Texels, clothAspect: number, mirrored: boolean): SnapshotPicture {
    const picture = slot.picture ?? pictureOfTexels(fallback)
    if (!picture.isReadable) return { map: picture.texture!, alphaMode: slot.alphaMode }
    return bakeFace(faceOf(picture, pictureKindOf(slot), this.context), this.uniforms, clothAspect, mirrored)
  }

  /** The same for `backMap`, if there is one. */
  bakeBack(clothAspect: number): SnapshotPicture | undefined {
    return this.backSlot?.picture && this.bakeSlot(this.backSlot, plainCloth, clothAspect, true)
  }

  dispose(): void {
    this.backSlot?.dispose()
    this.surface.dispose()
  }

  private syncBack(): void {
    const { uniforms, backSlot } = this
    uniforms.backIndex = backSlot?.picture ? Back.ownPicture : Back[this.values.back]
    if (!backSlot) return
    uniforms.backTexture = backSlot.texture
    uniforms.backTransform = backSlot.uvTransform
    uniforms.backAspect = aspectOf(backSlot)
    uniforms.backKind = pictureKindOf(backSlot)
    uniforms.backPremultiplied = Number(backSlot.premultiplied)
    uniforms.backNeedsDecode = Number(backSlot.needsDecode)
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
  segments: (flag) => flag.options.values.segments ?? flag.getState().gridSize.segments.toArray(),
  pin: (flag) => pinOf(flag.options.values, flag.getState()),
  anchor: (flag) => (flag.getState().mount ? 'pin' : flag.options.values.anchor),
  wind: (flag) => flag.options.values.wind ?? flag.getState().motion.weather?.strength ?? 0,
  weather: (flag) => flag.getState().motion.weather,
  phase: (flag) => flag.getState().motion.phase,
  paused: (flag) => flag.getState().motion.paused,
  time: (flag) => flag.options.values.time ?? flag.getState().motion.seconds,
}
