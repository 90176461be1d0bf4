import {
  Box3,
  Color,
  InstancedMesh,
  type BufferGeometry,
  type Group,
  type Intersection,
  type Material,
  type Matrix4,
  type Object3D,
  type Raycaster,
} from 'three'
import { overrideField } from '../../materials/materialView.js'
import type { SurfaceShader } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import { adopt } from '../../materials/snapshots.js'
import type { Surface } from '../../materials/Surface.js'
import { SurfaceMesh } from '../../materials/SurfaceMesh.js'
import { WHITE } from '../../materials/surfaceOptions.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import { fraction } from '../../options/optionTypes.js'
import { fitsArrayBudget } from '../../pictures/array/arrayLayout.js'
import type { PictureContext } from '../../pictures/PictureContext.js'
import type { Frame } from '../../time/Frame.js'
import { glslSurface } from '../../webgl/webglAdapter.js'
import { DrawWatcher } from '../detail/DrawWatcher.js'
import { FlagGeometry, originalOf } from '../detail/FlagGeometry.js'
import { getSharedGrid } from '../detail/FlagGrid.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import { defineCastShadow, FlagState, flagOptionReaders } from '../FlagState.js'
import type { PictureFacts } from '../look/Face.js'
import { getMastParts } from '../pole/MastParts.js'
import type { Holding } from '../pose/setPose.js'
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
import { FlagsTrails } from './FlagsTrails.js'
import { FlagsUniforms, setWindAndPoles } from './FlagsUniforms.js'
import { InstancePoses } from './InstancePoses.js'
import { ListDrawing } from './ListDrawing.js'
import { giveInstanceStandIns, ListPart } from './ListPart.js'
import { raycastEntries } from './raycastEntries.js'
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

/** An `InstancedMesh` with the members of a `SurfaceMesh`. */
class Instanced extends InstancedMesh {
  static {
    const members = Object.getOwnPropertyDescriptors(SurfaceMesh.prototype)
    Object.defineProperties(this.prototype, {
      ...members,
      constructor: { value: this },
    } as PropertyDescriptorMap)
  }
}

const InstancedSurfaceMesh = Instanced as unknown as abstract new (
  geometry: null,
  material: null,
  count: number,
) => SurfaceMesh<WavingFlagsOptions, FlagsValues> & InstancedMesh

// The class's option properties, which `defineOptionProperties` makes.
export interface WavingFlagsMesh extends FlagsProperties {
  /** What it draws with. Assign any material, or `null` for the default one. */
  get material(): Material & { color: Color }
  set material(value: Material | Material[] | null)
}

/** Many flags as instances, in one draw call. */
export class WavingFlagsMesh extends InstancedSurfaceMesh {
  readonly options: OptionStore<FlagsValues>
  readonly surface: Surface
  readonly state: FlagState<FlagsUniforms>
  override readonly drawHooks: DrawWatcher
  instances = new FlagInstances(1)
  private readonly pictures: EntryPictures
  private readonly poses: InstancePoses
  private readonly bounds: FlagsBounds
  private readonly drawing: ListDrawing
  private readonly drawn: FlagGeometry
  private readonly reader = new EntryReader((name, value, allowed) =>
    this.options.refuse(name, value, allowed),
  )
  /** Each entry's colour unless it has its own, so not the material's, which would multiply them all. */
  private readonly sharedColor = new Color()
  private trails: FlagsTrails | undefined = undefined
  private entries: FlagList = []
  /** The list's length when it was read. The user may lower `count`. */
  private entryCount = 0
  private entriesHaveWind = false
  /** Whether flags with no picture and no colour of their own were last read as plain. */
  private allPlain = false
  private picturesNeedReading = false
  private picturesNeedWriting = false

  constructor(options: WavingFlagsOptions = {}, shaders: FlagsShaders = glslShaders) {
    super(null, null, 0)
    this.options = new OptionStore(flagsSchema, (name) => this.applyOption(name))
    this.state = new FlagState({
      mesh: this,
      options: this.options,
      uniforms: new FlagsUniforms(),
      shader: shaders.cloth,
      onBeforeDraw: (renderer) => this.beforeDraw(renderer),
      deriveMaterial: (base) => {
        const view = shaders.cloth.deriveMaterial(base, this.surface)
        // Drawing every back before any front would undo the order by depth.
        overrideField(view, 'forceSinglePass', () => true)
        return view
      },
      kind: {
        syncFront: () => this.syncPictures(),
        getHolding: () => this.getHolding(),
        syncMesh: () => this.syncMesh(),
      },
    })
    this.surface = this.state.surface
    this.pictures = new EntryPictures(this.state.pictureListener)
    giveInstanceStandIns(this, this.adapter)
    this.poses = new InstancePoses(this, this.state)
    this.bounds = new FlagsBounds(this.poses)
    this.drawn = new FlagGeometry(this.surface, this.options.values, () =>
      getSharedGrid(this.surface.features.patches ? PATCH_SEGMENTS : this.state.segments),
    )
    this.drawing = new ListDrawing({
      mesh: this,
      state: this.state,
      bounds: this.bounds,
      mastShader: shaders.masts,
      getEntryCount: () => this.entryCount,
      beforeDraw: (renderer) => this.beforeDraw(renderer),
    })
    this.drawHooks = new DrawWatcher(this, this.drawing.createListener(1))
    this.set(options)
  }

  /** The pictures that are ready decide which program it needs. */
  prepare(renderer: AnyRenderer): void {
    this.showPictures(this.state.followRenderer(renderer))
  }

  override update(frame: Frame): boolean {
    this.drawing.startFrame(frame)
    const needsFrames = super.update(frame)
    for (const part of this.drawing.getParts()) this.adapter.followBundle?.(part, frame)
    return needsFrames
  }

  invalidate(): void {
    this.state.isDirty = true
    this.boundingBox = this.boundingSphere = null
    this.onInvalidate?.()
  }

  sync(): void {
    this.state.sync()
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
    const strength = this.parseSetting('setWindAt', wind)
    if (strength === undefined || !this.hasEntry(index)) return this
    this.instances.setWind(index, strength)
    this.entriesHaveWind ||= strength !== SHARED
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
    const { rest } = this.state.sync()
    this.boundingBox = this.bounds.computeBox(
      this.count,
      rest.thickness,
      this.drawing.masts !== undefined,
      this.boundingBox ?? new Box3(),
    )
  }

  override computeBoundingSphere(): void {
    this.sync()
    this.boundingSphere = this.bounds.getSphere()
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    const rest = this.getRestGeometry(Math.min(this.entryCount, MAX_COUNT_FOR_RAYS))
    if (!this.surface.hidden) raycastEntries(raycaster, intersects, this, this.poses, this.bounds.reach, rest)
  }

  /** A group with a stock mesh for each flag and mast as it is now, for exporters and physics. */
  snapshot(): Group {
    const { poses, instances, count, shading } = this
    const state = this.state.sync()
    this.updateWorldMatrix(true, false)
    const group = snapshotFlags({
      state,
      poses,
      instances,
      count,
      shading,
      hardware: this.drawing.masts && getMastParts(this.options.values),
      rest: this.getRestGeometry(this.entryCount),
      cells: this.pictures.array.texture,
      getColorAt: (index, target) => this.getColorAt(index, target),
    })
    return adopt(group, this, this.getUsersChildren())
  }

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive).state.copy(source.state)
    this.instances.copy(source.instances, this.entryCount)
    this.entriesHaveWind = source.entriesHaveWind
    this.bounds.measurePlacements(this.entries, this.instances)
    this.invalidate()
    return this
  }

  override dispose(): void {
    this.state.dispose()
    this.pictures.array.dispose()
    this.instances.dispose()
    this.drawing.dispose()
    this.drawn.dispose()
    this.morphTexture?.dispose()
    super.dispose()
  }

  protected advance(frame: Frame): boolean {
    const { state, pictures } = this
    const context = state.followRenderer(frame.renderer)
    const moving = state.advance(frame)
    const trailing = this.updateTrails()
    this.showPictures(context)
    state.uniforms.lowestDrawnCell = NoCell.PlainCloth
    if (this.surface.givenGeometry) this.drawn.sync()
    this.followFrame()
    return (
      ((moving || trailing) && this.count > 0) ||
      state.backNeedsFrames ||
      pictures.array.needsFrames(state.clock.paused)
    )
  }

  protected getGeometry(): BufferGeometry {
    return this.drawn.get()
  }

  protected toGivenGeometry(geometry: BufferGeometry): BufferGeometry | undefined {
    return originalOf(geometry)
  }

  protected override getUsersChildren(): Object3D[] {
    return this.children.filter((child) => !(child instanceof ListPart))
  }

  private beforeDraw(renderer: AnyRenderer): void {
    // A capture before the first frame is often the only one, as with drei's <AccumulativeShadows>, so it gets every flag.
    if (this.updateIfNew(renderer)) this.state.uniforms.lowestDrawnCell = NoCell.Waiting
  }

  /** The first `sync` asks for the pictures, and the second shows them. */
  private showPictures(context: PictureContext): void {
    this.sync()
    if (this.pictures.array.update(context)) this.picturesNeedWriting = this.state.isDirty = true
    this.sync()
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
    this.entriesHaveWind = this.instances.hasOwnWind(entries.length)
    this.bounds.measurePlacements(entries, this.instances)
    this.picturesNeedReading = true
  }

  private syncPictures(): PictureFacts {
    const { pictures } = this
    const { uniforms } = this.state
    const { map, color } = this.options.values
    const allPlain = color !== undefined || this.surface.givenMaterial !== undefined
    const mayDiffer = this.picturesNeedReading || allPlain !== this.allPlain
    const differs = mayDiffer && pictures.read(this.entries, map ?? undefined, allPlain)
    const needsWrite = differs || this.picturesNeedWriting
    this.picturesNeedReading = this.picturesNeedWriting = false
    this.allPlain = allPlain
    if (needsWrite) {
      pictures.request(this.getAffordableResolution())
      pictures.write(this.instances)
    }
    const { texture } = pictures.array
    uniforms.frontTexture = texture
    uniforms.cellColumns = texture.layout.columns
    uniforms.cellSide = texture.layout.side
    return { aspect: FLAG_ASPECT, alphaMode: pictures.alphaMode, needsDecoding: false }
  }

  private getAffordableResolution(): number | undefined {
    const { resolution } = this.options.values
    const count = this.pictures.sourceCount
    if (resolution === undefined || fitsArrayBudget(count, resolution)) return resolution
    this.options.refuse('resolution', resolution, `low enough that ${count} pictures fit in 1 GiB`)
    return undefined
  }

  private getHolding(): Holding {
    const { values } = this.options
    const { pole, mount, trail } = values
    return {
      mount: pole ? mount : undefined,
      gravity: gravityOf(values),
      hasTrail: pole && trail > 0,
      hasOwnWind: this.entriesHaveWind,
    }
  }

  private syncMesh(): void {
    const { state, bounds } = this
    const { uniforms } = state
    const { width, height, pole } = this.options.values
    const { givenGeometry, givenMaterial } = this.surface
    uniforms.followsAspect.x = Number(!givenGeometry && width === undefined && height !== undefined)
    uniforms.followsAspect.y = Number(!givenGeometry && height === undefined)
    uniforms.sharedColor = givenMaterial ? WHITE : this.sharedColor
    bounds.measureReach(this.pictures.aspects, state.rest.thickness, pole)
    this.boundingSphere = bounds.getSphere()
    this.drawn.sync()
    this.drawing.sync()
    this.followFrame()
  }

  /** Takes up the weather and the mesh's own fields, which change without a word. */
  private followFrame(): void {
    setWindAndPoles(this.state.uniforms, this.options.values, this.state.clock, this.up)
    this.boundingBox = null
    this.drawing.update(this.drawn.get())
  }

  /** Returns true while it needs further frames. */
  private updateTrails(): boolean {
    const { values } = this.options
    if (this.state.holding.hasTrail) {
      this.trails ??= new FlagsTrails(this, this.state)
      return this.trails.update(values)
    }
    this.trails?.stop()
    this.trails = undefined
    return false
  }

  /** The geometry of one of `count` flags, for copies on the CPU. */
  private getRestGeometry(count: number): BufferGeometry {
    const { segments } = this.state.sync()
    if (this.surface.givenGeometry) return this.drawn.get()
    const share = this.surface.features.patches
      ? Math.min(1, Math.sqrt(CPU_CELLS / (count * segments.x * segments.y)))
      : 1
    return getSharedGrid(
      share < 1 ? segments.clone().multiplyScalar(share).ceil().max(PATCH_SEGMENTS) : segments,
    )
  }

  static {
    defineOptionProperties(this.prototype, flagsSchema, {
      ...flagOptionReaders,
      color: (flags) => flags.sharedColor,
      direction: (flags) => flags.options.values.direction ?? flags.weather?.direction ?? 0,
      resolution: (flags) => flags.options.values.resolution ?? flags.pictures.array.texture.layout.side,
    })
    defineCastShadow(this.prototype)
  }
}
