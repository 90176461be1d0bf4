import {
  Box3,
  Color,
  Object3D,
  Vector2,
  type Camera,
  type Group,
  type InstancedMesh,
  type Intersection,
  type JSONMeta,
  type Matrix4,
  type Raycaster,
} from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import { lengthOf } from '../../math.js'
import { fitsArrayBudget } from '../../pictures/array/arrayLayout.js'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { FrameTimer } from '../../time/FrameTimer.js'
import { defineGeometryProperty } from '../../materials/meshHelpers.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import { fraction } from '../../options/optionTypes.js'
import type { RendererAdapter, SurfaceShader } from '../../materials/RendererAdapter.js'
import { adopt, snapshotToJSON } from '../../materials/snapshots.js'
import type { Surface } from '../../materials/Surface.js'
import { WHITE } from '../../materials/surfaceOptions.js'
import { InstancedSurfaceMesh } from '../../materials/SurfaceMesh.js'
import { defineSurfaceProperties } from '../../materials/surfaceProperties.js'
import { glslSurface } from '../../webgl/webglAdapter.js'
import { FlagState, flagOptionReaders } from '../FlagState.js'
import { copyCastShadow, defineCastShadow } from '../pole/castShadow.js'
import { getSharedGrid } from '../pose/FlagGrid.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import type { PoleMount } from '../pole/poleOptions.js'
import { getPixelsPerUnit } from '../pose/screenSize.js'
import { defineDrawCountHooks, DrawCount } from './culling/DrawCount.js'
import { FlagsCulling } from './culling/FlagsCulling.js'
import { EntryPictures } from './entries/EntryPictures.js'
import { EntryReader } from './entries/EntryReader.js'
import { capacityFor, FlagInstances, MAX_UNCULLED, NoCell, SHARED } from './entries/FlagInstances.js'
import { FlagsBounds } from './FlagsBounds.js'
import {
  flagsSchema,
  type FlagList,
  type FlagsProperties,
  type FlagsValues,
  type WavingFlagsOptions,
} from './flagsOptions.js'
import { FlagsPicker } from './FlagsPicker.js'
import { FlagsTrails } from './FlagsTrails.js'
import { FlagsUniforms, setWindAndPoles } from './FlagsUniforms.js'
import { coarsen, InstancedGeometry, originalOf } from './InstancedGeometry.js'
import { InstancePoses } from './InstancePoses.js'
import { MastsMesh } from './MastsMesh.js'
import { snapshotFlags } from './snapshotFlags.js'
import { mastsGlsl, wavingFlagsGlsl } from './WavingFlags.glsl.js'

export interface FlagsShaders {
  cloth: SurfaceShader
  masts: SurfaceShader
}

const glslShaders: FlagsShaders = {
  cloth: /* @__PURE__ */ glslSurface(wavingFlagsGlsl),
  masts: /* @__PURE__ */ glslSurface(mastsGlsl),
}

const gridSegments = new Vector2()

// The class's option properties, which `defineOptionProperties` makes.
export interface WavingFlagsMesh extends FlagsProperties {}

/** Many flags as instances, in one draw call. */
export class WavingFlagsMesh extends InstancedSurfaceMesh implements Animated<WavingFlagsOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<FlagsValues>
  readonly surface: Surface
  readonly adapter: RendererAdapter
  readonly drawCount = new DrawCount(this, (camera) => this.getDrawCount(camera))
  instances: FlagInstances
  private readonly state: FlagState<FlagsUniforms>
  private readonly pictures: EntryPictures
  private readonly poses: InstancePoses
  private readonly bounds: FlagsBounds
  private readonly culling: FlagsCulling
  private readonly reader = new EntryReader((name, value, allowed) =>
    this.options.refuse(name, value, allowed),
  )
  /** Each entry's colour unless it has its own, so not the material's, which would multiply them all. */
  private readonly sharedColor = new Color()
  private readonly timer = new FrameTimer()
  private trails: FlagsTrails | undefined = undefined
  private picker: FlagsPicker | undefined = undefined
  private masts: MastsMesh | undefined = undefined
  private drawn: InstancedGeometry | undefined = undefined
  private entries: FlagList = []
  /** The list's length when it was read. `count` differs during a culled draw. */
  private entryCount = 0
  /** Whether flags with no picture and no colour of their own were last read as plain. */
  private allPlain = false
  private picturesNeedReading = false
  private picturesNeedWriting = false
  private hasUpdated = false

  constructor(
    options: WavingFlagsOptions = {},
    private readonly shaders: FlagsShaders = glslShaders,
  ) {
    super(undefined, undefined, 0)
    this.adapter = shaders.cloth.adapter
    this.options = new OptionStore(flagsSchema, (name) => this.applyOption(name))
    this.state = new FlagState({
      mesh: this,
      options: this.options,
      uniforms: new FlagsUniforms(),
      shader: shaders.cloth,
      onBeforeDraw: (renderer, camera, object) => this.beforeDraw(renderer, camera, object),
    })
    this.surface = this.state.surface
    this.pictures = new EntryPictures(this.state.pictureListener)
    this.instances = this.allocate(1)
    this.poses = new InstancePoses(this, this.state.uniforms, this.state.motion)
    this.bounds = new FlagsBounds(this.poses)
    this.culling = new FlagsCulling(this, this.bounds)
    this.set(options)
  }

  set(options: WavingFlagsOptions): void {
    this.options.replace(options)
  }

  update(frame: Frame): boolean {
    this.drawCount.reset()
    this.masts?.drawCount.reset()
    const needsFrames = this.advance(frame)
    this.culling.update(this.canCull())
    return needsFrames
  }

  /** The state behind the options, brought up to date with them. */
  getState(): FlagState {
    if (this.state.needsLayout) {
      this.readPictures()
      this.updatePose()
    }
    return this.state
  }

  /** Has the pose worked out again, after a change to something that is not an option. */
  invalidate(): void {
    this.state.needsLayout = true
    this.boundingBox = this.boundingSphere = null
    this.onInvalidate?.()
  }

  override getMatrixAt(index: number, target: Matrix4): Matrix4 {
    return this.instances.getMatrix(index, target)
  }

  /**
   * Moves one flag, and its mast, until its entry's `position`, `rotation` or `scale` changes. It needs no
   * `needsUpdate`.
   */
  override setMatrixAt(index: number, placement: Matrix4): this {
    if (!this.hasEntry(index)) return this
    this.instances.setMatrix(index, placement)
    this.bounds.addPlacement(placement)
    this.bounds.getSphere()
    this.boundingBox = null
    this.onInvalidate?.()
    return this
  }

  override getColorAt(index: number, target: Color): Color {
    return this.instances.getColor(index, target) ?? target.copy(this.sharedColor)
  }

  /** Recolours one flag, until its entry's `color` changes. It needs no `needsUpdate`. */
  override setColorAt(index: number, color: Color): this {
    if (!this.hasEntry(index)) return this
    this.instances.setColor(index, color)
    this.onInvalidate?.()
    return this
  }

  /** Gives one flag a steady wind, or with `undefined` the shared one, until its entry's `wind` changes. */
  setWindAt(index: number, wind: number | undefined): this {
    const level = this.parseSetting('setWindAt', wind)
    if (level === undefined || !this.hasEntry(index)) return this
    this.instances.setWind(index, level)
    this.state.entriesHaveWind ||= level !== SHARED
    this.invalidate()
    return this
  }

  /** Raises or lowers one flag, or with `undefined` returns it to the shared `hoist`, until its entry's changes. */
  setHoistAt(index: number, hoist: number | undefined): this {
    const height = this.parseSetting('setHoistAt', hoist)
    if (height === undefined || !this.hasEntry(index)) return this
    this.instances.setHoist(index, height)
    this.invalidate()
    return this
  }

  override computeBoundingBox(): void {
    const { rest } = this.getState()
    this.boundingBox = this.bounds.computeBox(
      this.count,
      rest.thickness,
      this.masts !== undefined,
      this.boundingBox ?? new Box3(),
    )
  }

  override computeBoundingSphere(): void {
    this.getState()
    this.boundingSphere = this.bounds.getSphere()
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const { rest } = this.getState()
    if (this.surface.hidden) return
    this.picker ??= new FlagsPicker(this, this.poses)
    this.picker.raycast(raycaster, intersects, this.bounds.reach, rest.thickness)
  }

  /** A group with a stock mesh for each flag and mast as it is now, for exporters and physics. */
  snapshot(): Group {
    const { poses, instances, count, shading, masts } = this
    const state = this.getState()
    state.syncPrint()
    this.updateWorldMatrix(true, false)
    const { x, y } = this.getSegments()
    const group = snapshotFlags({
      state,
      poses,
      instances,
      count,
      shading,
      hardware: masts?.parts,
      rest: state.givenGeometry ?? getSharedGrid(x, y),
      cells: this.pictures.array.texture,
      getColorAt: (index, target) => this.getColorAt(index, target),
    })
    return adopt(
      group,
      this,
      this.children.filter((child) => child !== masts),
    )
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<InstancedMesh['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<InstancedMesh['toJSON']>
  }

  override copy(source: this, recursive = true): this {
    Object3D.prototype.copy.call(this, source, false)
    this.geometry = source.geometry
    this.material = source.material
    copyCastShadow(source, this)
    this.options.copy(source.options)
    this.sharedColor.copy(source.sharedColor)
    this.state.motion.inheritedWeather = source.state.motion.inheritedWeather
    this.instances.copy(source.instances, this.entryCount)
    this.state.entriesHaveWind = source.state.entriesHaveWind
    this.bounds.measurePlacements(this.entries, this.instances)
    this.invalidate()
    if (recursive) for (const child of source.children) if (child !== source.masts) this.add(child.clone())
    return this
  }

  override dispose(): void {
    this.state.dispose()
    this.pictures.array.dispose()
    this.drawn?.geometry.dispose()
    this.masts?.dispose()
    this.hasUpdated = false
    super.dispose()
  }

  private advance(frame: Frame): boolean {
    const { state, pictures } = this
    const context = this.adapter.getPictureContext(frame.renderer)
    const moving = this.getState().advance(frame)
    const trailing = this.updateTrails(frame)
    this.readPictures()
    if (pictures.array.update(context)) this.writePictures()
    this.updatePose()

    const { texture } = pictures.array
    state.uniforms.lowestDrawnCell = NoCell.PlainCloth
    state.uniforms.frontTexture = texture
    state.uniforms.cellColumns = texture.layout.columns
    state.uniforms.cellSide = texture.layout.side
    state.uniforms.sharedColor.copy(this.surface.givenMaterial ? WHITE : this.sharedColor)
    const backPlays = state.syncLook(context, pictures.alphaMode)
    this.hasUpdated = true
    return (
      ((moving || trailing) && this.count > 0) || backPlays || pictures.array.needsFrames(state.motion.paused)
    )
  }

  /** Culling reorders the instances, so it is off where anything else goes by their order. */
  private canCull(): boolean {
    const { count } = this
    if (count <= MAX_UNCULLED || count !== this.entryCount) return false
    return this.frustumCulled && !this.morphTexture && !this.getDrawn().hasOwnInstances
  }

  private getDrawCount(camera: Camera): number | undefined {
    this.instances.beforeDraw()
    return this.culling.getDrawCount(camera)
  }

  private hasEntry(index: number): boolean {
    return Number.isInteger(index) && index >= 0 && index < this.entryCount
  }

  private applyOption(name: keyof FlagsValues): void {
    const { values } = this.options
    if (name === 'color') this.sharedColor.copy(values.color ?? WHITE)
    else this.state.applyOption(name)
    if (name === 'flags' && values.flags !== this.entries) this.readFlags(values.flags)
    if (name === 'map') this.picturesNeedReading = true
    if (name === 'resolution') this.picturesNeedWriting = true
    this.invalidate()
  }

  private parseSetting(name: string, value: unknown): number | undefined {
    const parsed = value === undefined || value === null ? SHARED : fraction.parse(value)
    if (parsed === undefined) this.options.refuse(`the value for ${name}`, value, fraction.allowed)
    return parsed
  }

  private allocate(capacity: number): FlagInstances {
    const instances = new FlagInstances(this.adapter, capacity)
    this.instanceMatrix = instances.matrix
    this.instanceColor = instances.color
    return instances
  }

  private readFlags(entries: FlagList): void {
    const previous = this.instances
    const capacity = capacityFor(entries.length, this.entryCount, previous.capacity)
    if (capacity !== previous.capacity) {
      // This is how three is told to free an InstancedMesh's buffers.
      if (this.hasUpdated) super.dispose()
      this.instances = this.allocate(capacity)
      this.instances.copy(previous, Math.min(entries.length, this.entryCount))
      this.picturesNeedWriting = true
    }
    this.entries = entries
    this.count = this.entryCount = entries.length
    this.reader.read(entries, this.instances)
    this.state.entriesHaveWind = this.instances.hasOwnWind(entries.length)
    this.bounds.measurePlacements(entries, this.instances)
    this.culling.onNewList()
    this.picturesNeedReading = true
  }

  private readPictures(): void {
    const { map, color } = this.options.values
    const allPlain = color !== undefined || this.surface.givenMaterial !== undefined
    const mayDiffer = this.picturesNeedReading || allPlain !== this.allPlain
    const differs = mayDiffer && this.pictures.read(this.entries, map || undefined, allPlain)
    const needsWrite = differs || this.picturesNeedWriting
    this.picturesNeedReading = this.picturesNeedWriting = false
    this.allPlain = allPlain
    if (needsWrite) this.writePictures()
  }

  private writePictures(): void {
    this.pictures.request(this.getAffordableResolution())
    this.pictures.write(this.instances)
  }

  private getAffordableResolution(): number | undefined {
    const { resolution } = this.options.values
    const count = this.pictures.sourceCount
    if (resolution === undefined || fitsArrayBudget(count, resolution)) return resolution
    this.options.refuse('resolution', resolution, `low enough that ${count} pictures fit in 1 GiB`)
    return undefined
  }

  private updatePose(): void {
    const { state, bounds } = this
    const { uniforms } = state
    const { values } = this.options
    const { width, height, pole, mount } = values
    state.mount = pole ? mount : undefined
    state.layOut(FLAG_ASPECT)

    const followsPicture = !state.givenGeometry
    uniforms.followsAspect.x = Number(followsPicture && width === undefined && height !== undefined)
    uniforms.followsAspect.y = Number(followsPicture && height === undefined)
    setWindAndPoles(uniforms, values, state.motion, this.up)

    bounds.measureReach(this.pictures.aspects, state.rest.thickness, pole)
    this.boundingSphere = bounds.getSphere()
    this.boundingBox = null
    this.updateMasts(pole && mount !== 'none' ? mount : undefined)
    this.masts?.follow(this, state.isLit)
  }

  /** Returns true while it needs further frames. */
  private updateTrails(frame: Frame): boolean {
    const { values } = this.options
    const { motion } = this.state
    const seconds = this.timer.tick(frame)
    if (values.pole && values.trail > 0) {
      this.trails ??= new FlagsTrails(this, motion)
      return this.trails.update(motion.paused ? 0 : seconds, values)
    }
    this.trails?.stop()
    this.trails = undefined
    return false
  }

  private updateMasts(mount: PoleMount | undefined): void {
    if (this.masts && (this.masts.mount !== mount || this.masts.instances !== this.instances)) {
      this.masts.removeFromParent().dispose()
      this.masts = undefined
      // The masts' geometry took the shared buffers with it, and the flags' own would still point at them.
      this.drawn?.geometry.dispose()
    }
    if (mount && !this.masts) {
      const { options, instances } = this
      const { uniforms } = this.state
      this.masts = new MastsMesh({
        options,
        instances,
        mount,
        uniforms,
        shader: this.shaders.masts,
        getDrawCount: this.getDrawCount.bind(this),
      })
      this.add(this.masts)
    }
  }

  /** The next call overwrites the result. */
  private getSegments(): Vector2 {
    gridSegments.copy(this.getState().segments)
    return this.options.values.segments === undefined ? coarsen(gridSegments, this.entryCount) : gridSegments
  }

  private getDrawn(): InstancedGeometry {
    const segments = this.getSegments()
    const { givenGeometry } = this.state
    if (!this.drawn?.matches(givenGeometry, segments, this.instances)) {
      this.drawn?.geometry.dispose()
      this.masts?.geometry.dispose()
      this.drawn = new InstancedGeometry(givenGeometry, segments, this.instances)
    }
    return this.drawn
  }

  private beforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void {
    // A cube camera or an environment can capture the scene before the first frame.
    if (!this.hasUpdated) {
      this.advance({ renderer, seconds: 0, delta: 0 })
      // Such a capture is often the only one, as with drei's <AccumulativeShadows>, so it gets every flag.
      this.state.uniforms.lowestDrawnCell = NoCell.Waiting
    }
    const { widthSpan, heightSpan } = this.state.uniforms
    this.state.sharpenBack(getPixelsPerUnit(renderer, camera, object, lengthOf(widthSpan, heightSpan) / 2))
  }

  static {
    defineOptionProperties(this.prototype, flagsSchema, {
      ...flagOptionReaders,
      color: (flags) => flags.sharedColor,
      direction: (flags) => flags.options.values.direction ?? flags.state.motion.weather?.direction ?? 0,
      resolution: (flags) => flags.options.values.resolution ?? flags.pictures.array.texture.layout.side,
    })
    defineSurfaceProperties(this.prototype)
    defineCastShadow(this.prototype, (flags) => flags.pole)
    defineDrawCountHooks(this.prototype)
    defineGeometryProperty(
      this.prototype,
      (flags) => flags.getDrawn().geometry,
      (flags, geometry) => {
        flags.state.givenGeometry = geometry && originalOf(geometry)
        flags.invalidate()
      },
    )
  }
}
