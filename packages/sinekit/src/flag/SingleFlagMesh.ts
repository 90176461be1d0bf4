import {
  Box3,
  Matrix4,
  Mesh,
  Sphere,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Camera,
  type Intersection,
  type Object3D,
  type Raycaster,
  type Vector2Like,
  type Vector4,
} from 'three'
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { adopt, type SnapshotPicture } from '../materials/snapshots.js'
import type { Surface } from '../materials/Surface.js'
import { SurfaceMesh } from '../materials/SurfaceMesh.js'
import { lengthOf } from '../math.js'
import { OptionStore } from '../options/OptionStore.js'
import type { OptionSchema } from '../options/optionTable.js'
import type { PictureContext } from '../pictures/PictureContext.js'
import type { Texels } from '../pictures/texels.js'
import type { Frame } from '../time/Frame.js'
import { DrawWatcher } from './detail/DrawWatcher.js'
import { FlagGeometry, originalOf } from './detail/FlagGeometry.js'
import { getSharedGrid, refineForRoll } from './detail/FlagGrid.js'
import { fullDetailPixelsOf, strideFor } from './detail/stride.js'
import type { View } from './detail/View.js'
import type { FlagValues } from './flagOptions.js'
import { defineCastShadow, FlagState } from './FlagState.js'
import { flagDesign, plainCloth } from './look/design.js'
import { Face, type PictureFacts } from './look/Face.js'
import { Fade } from './look/Fade.js'
import { Back, type FlagUniforms } from './look/FlagUniforms.js'
import { poleOf, type Pole } from './pole/Pole.js'
import { NO_FLOOR, Shape } from './pose/FlagPose.js'
import {
  getDrawnBounds,
  getDrawnNormal,
  getDrawnNormalAt,
  getDrawnPointAt,
  getDrawnPosition,
  getPointOnGrid,
  getReach,
} from './pose/flagVertex.js'
import { raycastFlag } from './pose/raycastFlag.js'
import { type Holding, setStretch } from './pose/setPose.js'
import { snapshotFlag } from './pose/snapshotFlag.js'
import { type Hang, hangFreely, SECONDS_TO_FLY } from './wind/hang.js'
import { getWorldToHorizontal } from './wind/horizontalSpace.js'

const clampedUv = new Vector2()
const meshToHorizontal = new Matrix4()
const place = new Vector3()
const hang: Hang = { yaw: 0, sag: 0, turn: 0 }

/** One flag: its picture, materials, grid, bounds, rays and snapshot. A subclass says how the cloth is shaped. */
export abstract class SingleFlagMesh<
  Options,
  Values extends FlagValues,
  Uniforms extends FlagUniforms,
> extends SurfaceMesh<Options, Values> {
  readonly options: OptionStore<Values>
  readonly surface: Surface
  readonly state: FlagState<Uniforms>
  override readonly drawHooks: DrawWatcher = new DrawWatcher(this, {
    startDraw: (renderer, _camera, view, isShadow) => this.startDraw(renderer, view, isShadow),
    endDraw: () => this.drawn.resetStride(),
  })
  /** As of the last `sync`. */
  protected pole: Pole | undefined = undefined
  private readonly front: Face
  private frontFade: Fade | undefined = undefined
  private readonly drawn: FlagGeometry
  private readonly box = new Box3()
  private readonly sphere = new Sphere()
  /** Whether the wind in the uniforms is that of this moment and this place. */
  private isWindCurrent = false

  constructor(schema: OptionSchema<Values>, uniforms: Uniforms, shader: SurfaceShader) {
    super()
    this.options = new OptionStore(schema, (name) => this.applyOption(name))
    this.state = new FlagState({
      mesh: this,
      options: this.options,
      uniforms,
      shader,
      onBeforeDraw: (renderer, camera, object) => this.beforeDraw(renderer, camera, object),
      kind: {
        syncFront: (context) => this.syncFront(context),
        getHolding: () => this.getHolding(),
        syncMesh: () => this.syncMesh(),
      },
    })
    this.surface = this.state.surface
    this.front = new Face(uniforms, 'front', this.state.pictureListener, () => this.getFallbackPicture())
    this.drawn = new FlagGeometry(this.surface, this.options.values, () =>
      getSharedGrid(this.getDrawnSegments(), this.options.values.segments === undefined),
    )
    // It may have joined a pole, or left one.
    for (const type of ['added', 'removed'] as const) this.addEventListener(type, () => this.followWorld())
  }

  /** In the mesh's own space. It holds the flag, and three measures by it. */
  get boundingBox(): Box3 {
    return getDrawnBounds(this.getPose(), this.state.rest.thickness, this.box)
  }

  /** It holds the flag in any wind too, so culling needs no new one in each frame. */
  get boundingSphere(): Sphere {
    this.sync()
    return this.sphere
  }

  invalidate(): void {
    this.state.isDirty = true
    this.onInvalidate?.()
  }

  sync(): void {
    this.state.sync()
  }

  /** The uniforms, with the wind of this moment. That is worked out only for a flag that is drawn or asked about. */
  getPose(): Uniforms {
    const { uniforms } = this.state.sync()
    if (!this.isWindCurrent && uniforms.shapeIndex === Shape.Wind) this.feelWind(uniforms)
    this.isWindCurrent = true
    return uniforms
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    this.followWorld()
  }

  override updateWorldMatrix(...args: Parameters<Object3D['updateWorldMatrix']>): boolean {
    const hasChanged = super.updateWorldMatrix(...args)
    this.followWorld()
    return hasChanged
  }

  /** The vertex where it is drawn now. */
  override getVertexPosition(index: number, target: Vector3): Vector3 {
    target.fromBufferAttribute(this.geometry.attributes.position, index)
    return getDrawnPosition(this.getPose(), target, target)
  }

  /** The place on the cloth as it is drawn, in the mesh's own space. `uv` is (0, 0) at its bottom left. */
  getPointAt(uv: Vector2Like, target: Vector3): Vector3 {
    const uniforms = this.getPose()
    clampedUv.copy(uv).clampScalar(0, 1)
    // Between the lines of a grid that may be coarse, the cloth is flat.
    return this.surface.givenGeometry || this.options.values.segments === undefined
      ? getDrawnPointAt(uniforms, clampedUv, target)
      : getPointOnGrid(uniforms, this.getDrawnSegments(), clampedUv, target)
  }

  /** The normal of the cloth's front at that place. */
  getNormalAt(uv: Vector2Like, target: Vector3): Vector3 {
    return getDrawnNormalAt(this.getPose(), clampedUv.copy(uv).clampScalar(0, 1), target)
  }

  override getVertexAttribute<Target extends Vector2 | Vector3 | Vector4>(
    name: string,
    index: number,
    target: Target,
  ): Target {
    if (name === 'position') this.getVertexPosition(index, target as Vector3)
    else if (name === 'normal') getDrawnNormal(this.getPose(), this.geometry, index, target as Vector3)
    else super.getVertexAttribute(name, index, target)
    return target
  }

  /** Rays hit the wave as it is drawn. */
  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const bounds = this.boundingBox.clone().applyMatrix4(this.matrixWorld)
    if (this.surface.hidden || !raycaster.ray.intersectsBox(bounds)) return
    const hits = raycastFlag(
      raycaster,
      this.getRestGeometry(),
      this.getPose(),
      this.material,
      this.matrixWorld,
    )
    for (const hit of hits) intersects.push(Object.assign(hit, { object: this }))
  }

  snapshot(): Mesh {
    const { front, surface, state } = this
    const { shading } = this.options.values
    this.updateWorldMatrix(true, false)
    const pose = this.getPose()
    if (surface.hidden) return adopt(new Mesh(), this, this.children)

    const aspect = pose.widthSpan / pose.heightSpan
    const keepsMaterialMap = surface.givenMaterial && !front.slot.picture
    const bakeFront = (mirrored: boolean): SnapshotPicture | undefined =>
      keepsMaterialMap ? undefined : front.bake(aspect, mirrored)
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

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive).state.copy(source.state)
    return this
  }

  override dispose(): void {
    this.state.dispose()
    this.frontFade?.finish()
    this.front.dispose()
    this.drawn.dispose()
    super.dispose()
  }

  protected advance(frame: Frame): boolean {
    const { state, front, frontFade } = this
    const context = state.followRenderer(frame.renderer)
    if (frontFade ? frontFade.update(frame, context) : front.update(context)) state.isDirty = true
    const moving = this.move(frame)
    // Its attributes change with no event.
    if (this.surface.givenGeometry) this.drawn.sync()
    return (
      moving || frontFade?.isFading || front.slot.needsFrames(state.clock.paused) || state.backNeedsFrames
    )
  }

  /** Moves the cloth on. Returns true while it needs further frames. */
  protected move(frame: Frame): boolean {
    const moving = this.state.advance(frame)
    this.isWindCurrent = false
    return this.pole?.advanceTrail(this.state) || moving
  }

  protected getGeometry(): BufferGeometry {
    return this.drawn.get()
  }

  protected toGivenGeometry(geometry: BufferGeometry): BufferGeometry | undefined {
    return originalOf(geometry)
  }

  /** Whether an uneven scale changes its shape. The book's flat wave is scaled as a stock mesh is. */
  protected feelsScale(): boolean {
    return this.state.uniforms.shapeIndex === Shape.Wind || this.options.values.furl !== undefined
  }

  /** The cells of the grid that is drawn. */
  protected getGridSegments(): Vector2 {
    return this.state.segments
  }

  protected syncMesh(): void {
    const { uniforms, rest } = this.state
    if (this.feelsScale()) setStretch(uniforms, this.matrixWorld)
    this.syncShape()
    getReach(uniforms, rest.thickness, this.sphere)
    this.drawn.sync()
    this.isWindCurrent = false
  }

  /** For cloth that has more to lay out than its uniforms. */
  protected syncShape(): void {}

  protected beforeDraw(renderer: AnyRenderer, _camera: Camera, object: Object3D): void {
    this.updateIfNew(renderer)
    this.getPose()
    // A plain mesh that borrows the material has none of the flag's hooks.
    if (object !== this) this.sharpen(Infinity)
  }

  private applyOption(name: keyof Values): void {
    const { state, front, options } = this
    state.applyOption(name)
    if (name === 'map') front.slot.setSource(options.values.map ?? undefined)
    if (name === 'fade') {
      const fades = (front.slot.outlastsFailure = options.values.fade > 0)
      if (!fades) this.frontFade?.finish()
      this.frontFade = fades
        ? (this.frontFade ?? new Fade(front, state.uniforms, options, this.surface))
        : undefined
    }
    this.invalidate()
  }

  /** Takes up the pole, the scale and the place, as the world matrices stand. */
  private followWorld(): void {
    const { state } = this
    state.followGeometry()
    if (poleOf(this) !== this.pole || (this.feelsScale() && setStretch(state.uniforms, this.matrixWorld)))
      state.isDirty = true
    this.isWindCurrent = false
  }

  private syncFront(context: PictureContext | undefined): PictureFacts {
    // A fade moves the face on in its own time.
    if (!this.frontFade) this.front.sync(context)
    return this.frontFade ?? this.front
  }

  private getHolding(): Holding {
    this.pole = poleOf(this)
    const {
      mount,
      gravity = this.options.values.gravity ?? 'local',
      trail = 0,
    } = this.pole?.options.values ?? {}
    return { mount, gravity, hasTrail: trail > 0, hasOwnWind: false }
  }

  private feelWind(pose: Uniforms): void {
    const { state, pole } = this
    if (pole) {
      const { windStrength = 0, windStrengthAtFly = 0, sag, turn, floorDepth } = pole.getPull(state)
      Object.assign(pose, { windStrength, windStrengthAtFly, sag, turn, floorDepth })
      return
    }
    place.setFromMatrixPosition(getWorldToHorizontal(this.up, meshToHorizontal).multiply(this.matrixWorld))
    pose.windStrength = state.getWindStrength(place)!
    pose.windStrengthAtFly = state.getWindStrength(place, SECONDS_TO_FLY)!
    hangFreely(pose, meshToHorizontal, state.holding.gravity, state.clock.weather?.direction, hang)
    pose.sag = hang.sag
    pose.turn = hang.turn
    pose.floorDepth = NO_FLOOR
  }

  /** The built-in design shows only where nothing else says how the flag should look. */
  private getFallbackPicture(): Texels {
    const { front, options, surface } = this
    const isPlain = front.slot.hasSource || options.values.color || surface.givenMaterial
    return isPlain ? plainCloth : flagDesign()
  }

  private getDrawnSegments(): Vector2 {
    const segments = this.getGridSegments().clone()
    const needsRoll = this.surface.features.furl && this.options.values.segments === undefined
    return needsRoll ? refineForRoll(this.state.uniforms, segments) : segments
  }

  /** The geometry with no coarser levels, for copies on the CPU. */
  private getRestGeometry(): BufferGeometry {
    return this.surface.givenGeometry ? this.geometry : getSharedGrid(this.getDrawnSegments())
  }

  /** Chooses the grid's level of detail, and has an SVG drawn as large as it is seen. */
  private startDraw(renderer: AnyRenderer, view: View, isShadow: boolean): void {
    this.updateIfNew(renderer)
    const pose = this.getPose()
    const { widthSpan, heightSpan, windStrength, shapeIndex } = pose
    const pixelsPerUnit = view.getPixelsPerUnit(this.matrixWorld, lengthOf(widthSpan, heightSpan) / 2)
    const fullDetailPixels = fullDetailPixelsOf(pose, shapeIndex === Shape.Wind ? windStrength : undefined)
    const stride = strideFor(Math.max(widthSpan, heightSpan) * pixelsPerUnit, fullDetailPixels)
    this.drawn.setStride(stride, this.getGridSegments())
    if (!isShadow || this.surface.features.alpha) this.sharpen(pixelsPerUnit)
  }

  private sharpen(pixelsPerUnit: number): void {
    const { widthSpan, heightSpan } = this.state.uniforms
    this.front.sharpen(widthSpan * pixelsPerUnit, heightSpan * pixelsPerUnit)
    this.state.sharpenBack(pixelsPerUnit)
  }

  static {
    defineCastShadow(this.prototype)
  }
}
