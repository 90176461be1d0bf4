import {
  Box3,
  Mesh,
  Sphere,
  Vector2,
  type BufferGeometry,
  type Camera,
  type Intersection,
  type JSONMeta,
  type Object3D,
  type Raycaster,
  type Vector2Like,
  type Vector3,
  type Vector4,
} from 'three'
import type { AnyRenderer } from '../materials/renderers.js'
import { lengthOf } from '../math.js'
import type { Texels } from '../pictures/texels.js'
import { defineGeometryProperty, dispatchDispose } from '../materials/meshHelpers.js'
import { OptionStore, type OptionSchema } from '../options/OptionStore.js'
import type { RendererAdapter, SurfaceShader } from '../materials/RendererAdapter.js'
import { adopt, snapshotToJSON, type SnapshotPicture } from '../materials/snapshots.js'
import type { Surface } from '../materials/Surface.js'
import { SurfaceMesh } from '../materials/SurfaceMesh.js'
import { defineSurfaceProperties } from '../materials/surfaceProperties.js'
import type { Frame } from '../time/Frame.js'
import { defineDrawHooks, DrawWatcher } from './detail/DrawWatcher.js'
import { FlagGeometry, originalOf } from './detail/FlagGeometry.js'
import { getSharedGrid, refineForRoll } from './detail/FlagGrid.js'
import { fullDetailPixelsOf, strideFor } from './detail/stride.js'
import type { View } from './detail/View.js'
import { flagDesign, plainCloth } from './look/design.js'
import { FlagState } from './FlagState.js'
import { Face } from './look/Face.js'
import { Fade } from './look/Fade.js'
import { copyCastShadow, defineCastShadow } from './pole/castShadow.js'
import type { FlagValues } from './flagOptions.js'
import { Back, type FlagUniforms } from './look/FlagUniforms.js'
import { Shape } from './pose/FlagPose.js'
import {
  getDrawnBounds,
  getDrawnNormalAt,
  getDrawnPointAt,
  getDrawnPosition,
  getPointOnGrid,
  getReach,
} from './pose/flagVertex.js'
import { halyardOf } from './pole/Halyard.js'
import { getDrawnNormal, PosedMesh } from './pose/PosedMesh.js'
import { snapshotFlag } from './pose/snapshotFlag.js'

const clampedUv = new Vector2()

/** One flag: its picture, materials, grid, bounds, rays and snapshot. A subclass says how the cloth is shaped. */
export abstract class SingleFlagMesh<
  Values extends FlagValues,
  Uniforms extends FlagUniforms,
> extends SurfaceMesh {
  onInvalidate?: () => void
  readonly options: OptionStore<Values>
  readonly surface: Surface
  readonly adapter: RendererAdapter
  readonly drawWatcher: DrawWatcher = new DrawWatcher(this, {
    startDraw: (renderer, _camera, view, isShadow) => this.startDraw(renderer, view, isShadow),
    endDraw: () => this.drawn.resetStride(),
  })
  protected readonly state: FlagState<Uniforms>
  private readonly front: Face
  private readonly frontFade: Fade
  private readonly drawn: FlagGeometry = new FlagGeometry(this, () =>
    getSharedGrid(this.getDrawnSegments(), this.options.values.segments === undefined),
  )
  private readonly box = new Box3()
  private readonly sphere = new Sphere()
  private posedMesh: PosedMesh | undefined = undefined
  private hasUpdated = false

  constructor(schema: OptionSchema<Values>, uniforms: Uniforms, shader: SurfaceShader) {
    super(null, null)
    this.adapter = shader.adapter
    this.options = new OptionStore(schema, (name) => this.applyOption(name))
    this.state = new FlagState({
      mesh: this,
      options: this.options,
      uniforms,
      shader,
      onBeforeDraw: (renderer, camera, object) => this.beforeDraw(renderer, camera, object),
    })
    this.surface = this.state.surface
    this.front = new Face(uniforms.front, this.state.pictureListener, () => this.getFallbackPicture())
    this.frontFade = new Fade(this.front, uniforms, this.options, this.surface)
    this.state.onMove = () => this.posedMesh?.invalidate()
  }

  /** In the mesh's own space. It holds the flag, and three measures by it. */
  get boundingBox(): Box3 {
    const { uniforms, rest } = this.getState()
    return getDrawnBounds(uniforms, rest.thickness, this.box)
  }

  /** It holds the flag in any wind too, so culling needs no new one in each frame. */
  get boundingSphere(): Sphere {
    this.getState()
    return this.sphere
  }

  update(frame: Frame): boolean {
    const { state, front } = this
    const context = this.adapter.getPictureContext(frame.renderer)
    if (frame.camera || this.hasUpdated) this.drawWatcher.startFrame(frame)
    const fading = this.frontFade.update(frame, context)
    state.uniforms.frontTexture = front.texture
    this.getState()
    const moving = this.advance(frame)
    const backPlays = state.syncLook(context, front.alphaMode)
    this.drawn.update()
    this.hasUpdated = true
    return moving || fading || backPlays || front.slot.needsFrames(state.motion.paused)
  }

  /** The state behind the options, brought up to date with them. */
  getState(): FlagState {
    const { state } = this
    state.wind.pole = halyardOf(this)?.pole
    const mount = state.wind.pole?.options.values.mount
    state.needsLayout ||= mount !== state.mount
    state.mount = mount
    if (state.isStale(this.frontFade.aspect)) this.layOut()
    state.followWorld(this)
    if (state.needsLayout) this.layOut()
    return state
  }

  /** Has the pose worked out again, after a change to something that is not an option. */
  invalidate(): void {
    this.state.needsLayout = true
    this.onInvalidate?.()
  }

  /** The vertex where it is drawn now. */
  override getVertexPosition(index: number, target: Vector3): Vector3 {
    target.fromBufferAttribute(this.geometry.attributes.position, index)
    return getDrawnPosition(this.getState().uniforms, target, target)
  }

  /** The place on the cloth as it is drawn, in the mesh's own space. `uv` is (0, 0) at its bottom left. */
  getPointAt(uv: Vector2Like, target: Vector3): Vector3 {
    const { uniforms, givenGeometry } = this.getState()
    clampedUv.copy(uv).clampScalar(0, 1)
    // Between the lines of a grid that may be coarse, the cloth is flat.
    return givenGeometry || this.options.values.segments === undefined
      ? getDrawnPointAt(uniforms, clampedUv, target)
      : getPointOnGrid(uniforms, this.getDrawnSegments(), clampedUv, target)
  }

  /** The normal of the cloth's front at that place. */
  getNormalAt(uv: Vector2Like, target: Vector3): Vector3 {
    return getDrawnNormalAt(this.getState().uniforms, clampedUv.copy(uv).clampScalar(0, 1), target)
  }

  override getVertexAttribute<Target extends Vector2 | Vector3 | Vector4>(
    name: string,
    index: number,
    target: Target,
  ): Target {
    if (name === 'position') this.getVertexPosition(index, target as Vector3)
    else if (name === 'normal')
      getDrawnNormal(this.getState().uniforms, this.geometry, index, target as Vector3)
    else super.getVertexAttribute(name, index, target)
    return target
  }

  /** Rays hit the wave as it is drawn. The CPU shapes the grid only for one that meets the bounds. */
  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const bounds = this.boundingBox.clone().applyMatrix4(this.matrixWorld)
    if (this.surface.hidden || !raycaster.ray.intersectsBox(bounds)) return
    const posed = (this.posedMesh ??= new PosedMesh())
    if (posed.isStale) posed.setPose(this.getRestGeometry(), this.state.uniforms)
    posed.material = this.material
    posed.matrixWorld.copy(this.matrixWorld)
    for (const hit of posed.intersect(raycaster)) intersects.push(Object.assign(hit, { object: this }))
  }

  /** A stock mesh with the present pose and picture, for exporters and physics. It is yours to dispose of. */
  snapshot(): Mesh {
    const { front, surface } = this
    const { shading } = this.options.values
    this.updateWorldMatrix(true, false)
    const state = this.getState()
    const pose = state.uniforms
    state.syncPrint()
    if (surface.hidden) return adopt(new Mesh(), this, this.children)

    const aspect = pose.widthSpan / pose.heightSpan
    const keepsMaterialMap = surface.givenMaterial && !front.slot.picture
    const bakeFront = (mirrored: boolean): SnapshotPicture | undefined =>
      keepsMaterialMap ? undefined : front.bake(pose, aspect, mirrored)
    const back = pose.backIndex === Back.readable ? bakeFront(true) : state.bakeBack(aspect)
    const mesh = snapshotFlag({
      rest: this.getRestGeometry(),
      pose,
      surface,
      shading,
      front: bakeFront(false),
      back,
    })
    return adopt(mesh, this, this.children)
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<Mesh['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<Mesh['toJSON']>
  }

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive)
    this.state.givenGeometry = source.state.givenGeometry
    copyCastShadow(source, this)
    this.options.copy(source.options)
    this.surface.defaultMaterial.color.copy(source.surface.defaultMaterial.color)
    this.state.motion.inheritedWeather = source.state.motion.inheritedWeather
    this.state.motion.defaultPhase = source.state.motion.defaultPhase
    return this
  }

  override dispose(): void {
    this.state.dispose()
    this.frontFade.dispose()
    this.front.dispose()
    this.drawn.dispose()
    this.hasUpdated = false
    dispatchDispose(this)
  }

  /** Moves the cloth on. Returns true while it needs further frames. */
  protected advance(frame: Frame): boolean {
    const { state } = this
    const moving = state.advance(frame)
    state.syncMotion()
    return moving
  }

  /** The cells of the grid that is drawn. */
  protected getGridSegments(): Vector2 {
    return this.state.segments
  }

  protected applyOption(name: keyof Values): void {
    this.state.applyOption(name)
    if (name === 'fade') {
      this.front.slot.outlastsFailure = this.options.values.fade > 0
      this.surface.setFeature('fade', this.options.values.fade > 0)
    }
    if (name === 'map') this.front.slot.setSource(this.options.values.map || undefined)
    this.invalidate()
  }

  /** The built-in design shows only where nothing else says how the flag should look. */
  private getFallbackPicture(): Texels {
    const { front, options, surface } = this
    const isPlain = front.slot.loading || options.values.color || surface.givenMaterial
    return isPlain ? plainCloth : flagDesign()
  }

  protected layOut(): void {
    const { state } = this
    state.layOut(this.frontFade.aspect)
    getReach(state.uniforms, state.rest.thickness, this.sphere)
    this.drawn.invalidate()
  }

  private getDrawnSegments(): Vector2 {
    const segments = this.getGridSegments().clone()
    const needsRoll = this.surface.features.furl && this.options.values.segments === undefined
    return needsRoll ? refineForRoll(this.state.uniforms, segments) : segments
  }

  /** The geometry with no coarser levels, for copies on the CPU. */
  private getRestGeometry(): BufferGeometry {
    return this.getState().givenGeometry ? this.drawn.get() : getSharedGrid(this.getDrawnSegments())
  }

  /** Chooses the grid's level of detail, and has an SVG drawn as large as it is seen. */
  private startDraw(renderer: AnyRenderer, view: View, isShadow: boolean): void {
    this.updateIfNew(renderer)
    const state = this.getState()
    const { uniforms } = state
    const { widthSpan, heightSpan, windLevel } = uniforms
    const pixelsPerUnit = view.getPixelsPerUnit(this.matrixWorld, lengthOf(widthSpan, heightSpan) / 2)
    const pixels = Math.max(widthSpan, heightSpan) * pixelsPerUnit
    const isInWind = uniforms.shapeIndex === Shape.Wind
    const stride = strideFor(pixels, fullDetailPixelsOf(uniforms, isInWind ? windLevel : undefined))
    this.drawn.setStride(stride, this.getGridSegments())
    if (!isShadow || this.surface.features.alpha) this.sharpen(pixelsPerUnit)
  }

  private sharpen(pixelsPerUnit: number): void {
    const { front, state } = this
    const { uniforms } = state
    const { widthSpan, heightSpan } = uniforms
    uniforms.frontTexture = front.getTexture(widthSpan * pixelsPerUnit, heightSpan * pixelsPerUnit)
    state.sharpenBack(pixelsPerUnit)
  }

  /** A cube camera or an environment can capture the scene before the first frame. */
  private updateIfNew(renderer: AnyRenderer): void {
    if (!this.hasUpdated) this.update({ renderer, seconds: 0, delta: 0 })
  }

  protected beforeDraw(renderer: AnyRenderer, _camera: Camera, object: Object3D): void {
    this.updateIfNew(renderer)
    // A plain mesh that borrows the material has none of the flag's hooks.
    if (object !== this) this.sharpen(Infinity)
  }

  static {
    defineSurfaceProperties(this.prototype)
    defineDrawHooks(this.prototype)
    defineCastShadow(this.prototype, (flag) => halyardOf(flag) !== undefined)
    defineGeometryProperty(
      this.prototype,
      (flag): BufferGeometry => {
        flag.getState()
        return flag.drawn.get()
      },
      (flag, geometry) => {
        flag.state.givenGeometry = originalOf(geometry)
        flag.state.needsLayout = true
      },
    )
  }
}
