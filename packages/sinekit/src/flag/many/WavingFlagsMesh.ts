import {
  Box3,
  Color,
  Object3D,
  type BufferGeometry,
  type Group,
  type InstancedMesh,
  type Intersection,
  type JSONMeta,
  type Matrix4,
  type Raycaster,
} from 'three'
import { overrideField } from '../../materials/materialView.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import { fitsArrayBudget } from '../../pictures/array/arrayLayout.js'
import type { PictureContext } from '../../pictures/PictureContext.js'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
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
import { defineDrawHooks, DrawWatcher } from '../detail/DrawWatcher.js'
import { FlagGeometry, originalOf } from '../detail/FlagGeometry.js'
import { getSharedGrid } from '../detail/FlagGrid.js'
import { FlagState, flagOptionReaders } from '../FlagState.js'
import { copyCastShadow, defineCastShadow } from '../pole/castShadow.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import { PATCH_SEGMENTS } from './drawing/patchPlans.js'
import { EntryPictures } from './entries/EntryPictures.js'
import { EntryReader } from './entries/EntryReader.js'
import { capacityFor, EntryField, FlagInstances, NoCell, SHARED } from './entries/FlagInstances.js'
import { FlagsBounds } from './FlagsBounds.js'
import {
  type FlagList,
  type FlagsProperties,
  flagsSchema,
  type FlagsValues,
  gravityOf,
  type WavingFlagsOptions,
} from './flagsOptions.js'
import { FlagsPicker } from './FlagsPicker.js'
import { FlagsTrails } from './FlagsTrails.js'
import { FlagsUniforms, setWindAndPoles } from './FlagsUniforms.js'
import { InstancePoses } from './InstancePoses.js'
import { ListDrawing } from './ListDrawing.js'
import { giveInstanceStandIns, ListPart } from './ListPart.js'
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

/** Copies on the CPU are coarser the more flags there are, so that a snapshot has at most about this many cells. */
const CPU_CELLS = 600_000
/** A ray shapes only the flags near it, so its grid is no coarser than that of a list this long. */
const MAX_COUNT_FOR_RAYS = 1000

// The class's option properties, which `defineOptionProperties` makes.
export interface WavingFlagsMesh extends FlagsProperties {}

/** Many flags as instances, in one draw call. */
export class WavingFlagsMesh extends InstancedSurfaceMesh implements Animated<WavingFlagsOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<FlagsValues>
  readonly surface: Surface
  readonly adapter: RendererAdapter
  readonly drawWatcher: DrawWatcher
  instances = new FlagInstances(1)
  private readonly state: FlagState<FlagsUniforms>
  private readonly pictures: EntryPictures
  private readonly poses: InstancePoses
  private readonly bounds: FlagsBounds
  private readonly drawing: ListDrawing
  private readonly drawn: FlagGeometry = new FlagGeometry(this, () =>
    getSharedGrid(this.surface.features.patches ? PATCH_SEGMENTS : this.state.segments),
  )
  private readonly reader = new EntryReader((name, value, allowed) =>
    this.options.refuse(name, value, allowed),
  )
  /** Each entry's colour unless it has its own, so not the material's, which would multiply them all. */
  private readonly sharedColor = new Color()
  private trails: FlagsTrails | undefined = undefined
  private picker: FlagsPicker | undefined = undefined
  private entries: FlagList = []
  /** The list's length when it was read. The user may lower `count`. */
  private entryCount = 0
  /** Whether flags with no picture and no colour of their own were last read as plain. */
  private allPlain = false
  private picturesNeedReading = false
  private picturesNeedWriting = false
  private hasUpdated = false

  constructor(options: WavingFlagsOptions = {}, shaders: FlagsShaders = glslShaders) {
    super(undefined, undefined, 0)
    this.adapter = shaders.cloth.adapter
    this.options = new OptionStore(flagsSchema, (name) => this.applyOption(name))
    this.state = new FlagState({
      mesh: this,
      options: this.options,
      uniforms: new FlagsUniforms(),
      shader: shaders.cloth,
      onBeforeDraw: (renderer) => this.updateIfNew(renderer),
      deriveMaterial: (base) => {
        const view = shaders.cloth.deriveMaterial(base, this.surface)
        // Drawing every back before any front would undo the order by depth.
        overrideField(view, 'forceSinglePass', () => true)
        return view
      },
    })
    this.surface = this.state.surface
    this.pictures = new EntryPictures(this.state.pictureListener)
    giveInstanceStandIns(this, this.adapter)
    this.poses = new InstancePoses(this, this.state.uniforms, this.state.motion)
    this.bounds = new FlagsBounds(this.poses)
    this.drawing = new ListDrawing({
      mesh: this,
      state: this.state,
      bounds: this.bounds,
      mastShader: shaders.masts,
      getEntryCount: () => this.entryCount,
      beforeDraw: (renderer) => this.updateIfNew(renderer),
    })
    this.drawWatcher = new DrawWatcher(this, this.drawing.createListener(1))
    this.set(options)
  }

  set(options: WavingFlagsOptions): void {
    this.options.replace(options)
  }

  update(frame: Frame): boolean {
    this.drawWatcher.startFrame(frame)
    this.drawing.startFrame(frame)
    return this.advance(frame)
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
    this.bounds.addPlacement(this.instances, index)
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
    this.instances.set(index, EntryField.Hoist, height)
    this.invalidate()
    return this
  }

  override computeBoundingBox(): void {
    const { rest } = this.getState()
    this.boundingBox = this.bounds.computeBox(
      this.count,
      rest.thickness,
      this.drawing.masts !== undefined,
      this.boundingBox ?? new Box3(),
    )
  }

  override computeBoundingSphere(): void {
    this.getState()
    this.boundingSphere = this.bounds.getSphere()
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const rest = this.getRestGeometry(Math.min(this.entryCount, MAX_COUNT_FOR_RAYS))
    if (this.surface.hidden) return
    this.picker ??= new FlagsPicker(this, this.poses)
    this.picker.raycast(raycaster, intersects, this.bounds.reach, rest)
  }

  /** A group with a stock mesh for each flag and mast as it is now, for exporters and physics. */
  snapshot(): Group {
    const { poses, instances, count, shading } = this
    const state = this.getState()
    state.syncPrint()
    this.updateWorldMatrix(true, false)
    const group = snapshotFlags({
      state,
      poses,
      instances,
      count,
      shading,
      hardware: this.drawing.masts?.parts,
      rest: this.getRestGeometry(this.entryCount),
      cells: this.pictures.array.texture,
      getColorAt: (index, target) => this.getColorAt(index, target),
    })
    return adopt(
      group,
      this,
      this.children.filter((child) => !(child instanceof ListPart)),
    )
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<InstancedMesh['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<InstancedMesh['toJSON']>
  }

  override copy(source: this, recursive = true): this {
    Object3D.prototype.copy.call(this, source, false)
    this.state.givenGeometry = source.state.givenGeometry
    this.material = source.material
    copyCastShadow(source, this)
    this.options.copy(source.options)
    this.sharedColor.copy(source.sharedColor)
    this.state.motion.inheritedWeather = source.state.motion.inheritedWeather
    this.instances.copy(source.instances, this.entryCount)
    this.state.entriesHaveWind = source.state.entriesHaveWind
    this.bounds.measurePlacements(this.entries, this.instances)
    this.invalidate()
    if (recursive)
      for (const child of source.children) if (!(child instanceof ListPart)) this.add(child.clone())
    return this
  }

  override dispose(): void {
    this.state.dispose()
    this.pictures.array.dispose()
    this.instances.dispose()
    this.drawing.dispose()
    this.drawn.dispose()
    this.hasUpdated = false
    super.dispose()
  }

  private advance(frame: Frame): boolean {
    const { state, pictures } = this
    const context = this.adapter.getPictureContext(frame.renderer)
    const moving = this.getState().advance(frame)
    const trailing = this.updateTrails()
    this.readPictures()
    this.updatePictures(context)
    this.updatePose()
    this.drawn.update()
    state.uniforms.lowestDrawnCell = NoCell.PlainCloth
    state.uniforms.sharedColor.copy(this.surface.givenMaterial ? WHITE : this.sharedColor)
    const backPlays = state.syncLook(context, pictures.alphaMode)
    this.hasUpdated = true
    return (
      ((moving || trailing) && this.count > 0) || backPlays || pictures.array.needsFrames(state.motion.paused)
    )
  }

  private updatePictures(context: PictureContext): void {
    const { array } = this.pictures
    const { uniforms } = this.state
    if (array.update(context)) this.writePictures()
    uniforms.frontTexture = array.texture
    uniforms.cellColumns = array.texture.layout.columns
    uniforms.cellSide = array.texture.layout.side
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

  private readFlags(entries: FlagList): void {
    const previous = this.instances
    const capacity = capacityFor(entries.length, this.entryCount, previous.capacity)
    if (capacity !== previous.capacity) {
      previous.dispose()
      this.instances = new FlagInstances(capacity)
      this.instances.copy(previous, Math.min(entries.length, this.entryCount))
      this.picturesNeedWriting = true
    }
    this.entries = entries
    this.count = this.entryCount = entries.length
    this.reader.read(entries, this.instances)
    this.state.entriesHaveWind = this.instances.hasOwnWind(entries.length)
    this.bounds.measurePlacements(entries, this.instances)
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
    state.entriesHaveTrail = pole && values.trail > 0
    state.layOut(FLAG_ASPECT)
    this.surface.setFeature('patches', !state.givenGeometry && values.segments === undefined)
    this.drawn.invalidate()

    const followsPicture = !state.givenGeometry
    uniforms.followsAspect.x = Number(followsPicture && width === undefined && height !== undefined)
    uniforms.followsAspect.y = Number(followsPicture && height === undefined)
    setWindAndPoles(uniforms, values, state.motion, this.up)

    bounds.measureReach(this.pictures.aspects, state.rest.thickness, pole)
    this.boundingSphere = bounds.getSphere()
    this.boundingBox = null
    this.drawing.update(this.drawn.get())
  }

  /** Returns true while it needs further frames. */
  private updateTrails(): boolean {
    const { values } = this.options
    const { motion } = this.state
    if (values.pole && values.trail > 0) {
      this.trails ??= new FlagsTrails(this, motion)
      return this.trails.update(values)
    }
    this.trails?.stop()
    this.trails = undefined
    return false
  }

  /** The geometry of one of `count` flags, for copies on the CPU. */
  private getRestGeometry(count: number): BufferGeometry {
    const { givenGeometry, segments } = this.getState()
    if (givenGeometry) return this.drawn.get()
    const share = this.surface.features.patches
      ? Math.min(1, Math.sqrt(CPU_CELLS / (count * segments.x * segments.y)))
      : 1
    return getSharedGrid(
      share < 1 ? segments.clone().multiplyScalar(share).ceil().max(PATCH_SEGMENTS) : segments,
    )
  }

  /** A cube camera or an environment can capture the scene before the first frame. */
  private updateIfNew(renderer: AnyRenderer): void {
    if (this.hasUpdated) return
    this.advance({ renderer, seconds: 0, delta: 0 })
    // Such a capture is often the only one, as with drei's <AccumulativeShadows>, so it gets every flag.
    this.state.uniforms.lowestDrawnCell = NoCell.Waiting
  }

  static {
    defineOptionProperties(this.prototype, flagsSchema, {
      ...flagOptionReaders,
      color: (flags) => flags.sharedColor,
      gravity: (flags) => gravityOf(flags.options.values),
      direction: (flags) => flags.options.values.direction ?? flags.state.motion.weather?.direction ?? 0,
      resolution: (flags) => flags.options.values.resolution ?? flags.pictures.array.texture.layout.side,
    })
    defineSurfaceProperties(this.prototype)
    defineCastShadow(this.prototype, (flags) => flags.pole)
    defineDrawHooks(this.prototype)
    defineGeometryProperty(
      this.prototype,
      (flags) => {
        flags.getState()
        return flags.drawn.get()
      },
      (flags, geometry) => {
        flags.state.givenGeometry = originalOf(geometry)
        flags.invalidate()
      },
    )
  }
}
