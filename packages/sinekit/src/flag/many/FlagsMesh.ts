import {
  Box3,
  Color,
  InstancedMesh,
  Matrix4,
  Object3D,
  Sphere,
  type Intersection,
  type Raycaster,
} from 'three'
import type { Effect, Frame } from '../../shared/frame.js'
import { TAU } from '../../shared/Playhead.js'
import { resolveOptions } from '../../shared/rules.js'
import { wear, type SurfaceMaterial } from '../../shared/surface.js'
import { FlagGeometry } from '../FlagGeometry.js'
import { onPole } from '../FlagpoleGroup.js'
import { FlagSurface } from '../FlagSurface.js'
import { FLAG_ASPECT, FLAG_WIDTH } from '../options.js'
import { FlagPose, setSize } from '../pose.js'
import { flagBounds } from '../shape.js'
import { capacityFor, instanced, segmentsFor } from './allocation.js'
import { checkEntry, OwnPhases, placementOf } from './entries.js'
import { FlagPicker } from './FlagPicker.js'
import { FlagsLayout } from './FlagsLayout.js'
import { FlagsPrints } from './FlagsPrints.js'
import { FLAG_ATTRIBUTE, FlagsState, HIDDEN, touch } from './instances.js'
import {
  manyDefaults,
  manyRules,
  MAX_FLAGS,
  type FlagEntry,
  type ManyOptions,
  type WavingFlagsOptions,
} from './options.js'

const matrix = /* @__PURE__ */ new Matrix4()
const tint = /* @__PURE__ */ new Color()
const box = /* @__PURE__ */ new Box3()

/** Many flags as instances, for whichever renderer their material serves. */
export class FlagsMesh extends InstancedMesh<FlagGeometry> implements Effect<WavingFlagsOptions> {
  onInvalidate?: () => void
  /** @internal */
  readonly surface: FlagSurface<FlagsState>
  private readonly prints = new FlagsPrints(() => this.onInvalidate?.())
  private readonly layout = new FlagsLayout(this, (index) => this.poseOf(index))
  private readonly picker = new FlagPicker()
  private readonly ownPhases = new OwnPhases()
  private readonly pose = new FlagPose()
  private perFlag = instanced(0, 3)
  private given: WavingFlagsOptions = {}
  /** The options that the entries were last read with, and those that the layout was last made for. */
  private read: unknown[] = []
  private shape = ''

  /** @internal */
  constructor(createMaterial: (state: FlagsState) => SurfaceMaterial, options: WavingFlagsOptions) {
    super(new FlagGeometry(), undefined, 0)
    this.surface = new FlagSurface('WavingFlags', new FlagsState(), createMaterial, () =>
      this.onInvalidate?.(),
    )
    wear(this, this.surface.material)
    this.set(options)
  }

  set(given: WavingFlagsOptions): void {
    const { flags, pole, resolution } = resolveOptions(
      'WavingFlags',
      given as ManyOptions,
      manyRules,
      manyDefaults,
    )
    if (flags.length > MAX_FLAGS) {
      throw RangeError(`WavingFlags: flags has ${flags.length} entries, but may have at most ${MAX_FLAGS}.`)
    }
    const { surface } = this
    surface.set(pole ? { ...given, ...onPole } : given)
    this.given = given
    const { state, resolved: options, material } = surface
    // The shared colour is each instance's default, not a factor.
    material.color.set(0xffffff)
    state.widthSpan = options.width ?? (options.height ? 0 : FLAG_WIDTH)
    state.heightSpan = options.height ?? 0
    this.layout.direction = options.weather?.settings.direction

    const read = [flags, pole, options.map, options.color, resolution]
    const entriesChanged = read.some((value, i) => value !== this.read[i])
    if (entriesChanged) {
      flags.forEach(checkEntry)
      this.prints.set(flags, { ...options, resolution })
    }
    this.allocate(flags.length)
    if (entriesChanged) this.readEntries(flags, pole)
    this.read = read
    this.reshape(entriesChanged)
  }

  update(frame: Frame): boolean {
    const { surface, prints } = this
    const { state, resolved: options } = surface
    const moving = surface.update(frame)
    const before = prints.pictures.texture
    if (prints.pictures.update(frame.renderer, options.onError) || prints.pictures.texture !== before) {
      prints.request()
      prints.write(this.perFlag)
      this.reshape(true)
    }
    const { texture, busy, playing } = prints.pictures
    Object.assign(state, {
      frontTexture: texture,
      cellColumns: texture.layout.columns,
      cellSide: texture.layout.side,
    })
    surface.blend(prints.translucent)

    const { masts } = this.layout
    if (masts) {
      const { castShadow, receiveShadow, frustumCulled } = this
      Object.assign(masts, {
        castShadow,
        receiveShadow,
        frustumCulled,
        material: masts.parts.materialFor(options.shading),
      })
      masts.layers.mask = this.layers.mask
    }
    return (moving && this.count > 0) || busy || (playing && !options.paused)
  }

  /** Moves one flag, and its mast, until `flags` next changes. It needs no `needsUpdate`. */
  override setMatrixAt(index: number, placement: Matrix4): this {
    this.layout.place(index, placement)
    this.layout.upload(index, index + 1)
    return this
  }

  override getMatrixAt(index: number, target: Matrix4): Matrix4 {
    return this.layout.get(index, target)
  }

  /** Recolours one flag, until `flags` next changes. It needs no `needsUpdate`. */
  override setColorAt(index: number, color: Color): this {
    super.setColorAt(index, color)
    touch(this.instanceColor!, index, index + 1)
    return this
  }

  // The stock methods go through getMatrixAt, which with masts gives their feet.
  override computeBoundingBox(): void {
    this.boundingBox = new Box3()
    for (let i = 0; i < this.count; i++) {
      this.boundingBox.union(
        box.copy(this.geometry.boundingBox).applyMatrix4(matrix.fromArray(this.instanceMatrix.array, i * 16)),
      )
    }
  }

  override computeBoundingSphere(): void {
    this.computeBoundingBox()
    this.boundingSphere = this.boundingBox!.getBoundingSphere(new Sphere())
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    this.layout.followWorld()
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    this.picker.raycast(
      this,
      (i) => (this.perFlag.getZ(i) === HIDDEN ? undefined : this.poseOf(i)),
      raycaster,
      intersects,
    )
  }

  override clone(): this {
    const clone = new (this.constructor as new (options: WavingFlagsOptions) => this)(this.given)
    Object3D.prototype.copy.call(clone, this, false)
    return clone
  }

  override dispose(): void {
    this.freeBuffers()
    this.surface.dispose()
    this.prints.pictures.dispose()
    this.layout.masts?.dispose()
  }

  private freeBuffers(): void {
    super.dispose()
    this.geometry.dispose()
  }

  /** The returned pose is overwritten by the next call. */
  private poseOf(index: number): FlagPose {
    const pose = this.poseFor(Math.abs(this.perFlag.getX(index)))
    pose.startAngle += TAU * this.perFlag.getY(index)
    return pose
  }

  private poseFor(aspect: number): FlagPose {
    const { state, resolved: options } = this.surface
    for (const name in this.pose)
      (this.pose as never as Record<string, unknown>)[name] = state[name as keyof FlagPose]
    setSize(this.pose, options, aspect)
    return this.pose
  }

  private allocate(count: number): void {
    const segments = segmentsFor(this.surface, count)
    const room = capacityFor(count, this.count, this.perFlag.count)
    const resize = room !== this.perFlag.count
    if (!resize && this.geometry.hasSegments(segments)) return
    this.freeBuffers()
    if (resize) {
      this.instanceMatrix = instanced(room, 16)
      this.instanceColor = instanced(room, 3)
      this.perFlag = instanced(room, 3)
    }
    this.geometry = new FlagGeometry(segments).setAttribute(FLAG_ATTRIBUTE, this.perFlag)
    this.shape = ''
  }

  private readEntries(entries: readonly FlagEntry[], pole: boolean): void {
    const ownPhases = this.ownPhases.assign(entries)
    const { color = 0xffffff } = this.surface.resolved
    this.count = entries.length
    this.prints.write(this.perFlag)
    this.layout.prepare(pole)
    let lastColor: FlagEntry['color']
    entries.forEach((entry, i) => {
      // Wrapped here, because an attribute has only single precision.
      this.perFlag.setY(i, (entry.phase ?? ownPhases[i]) % 1)
      if ((entry.color ?? color) !== lastColor) tint.set((lastColor = entry.color ?? color))
      tint.toArray(this.instanceColor!.array, i * 3)
      this.layout.store(i, placementOf(entry, matrix))
    })
    touch(this.instanceColor!, 0, this.count)
    touch(this.instanceMatrix, 0, this.count)
  }

  /** Fits the bounds and the masts to the flags' sizes, if those may have changed. */
  private reshape(aspectsChanged: boolean): void {
    const { geometry, layout } = this
    const pose = this.poseFor(FLAG_ASPECT)
    flagBounds(pose, box)
    // Which side is given decides the size of every aspect but this one.
    const { width, height } = this.surface.resolved
    const shape = `${box.min.toArray()} ${box.max.toArray()} ${width} ${height} ${layout.direction}`
    if (shape === this.shape && !aspectsChanged) return
    this.shape = shape
    // For override materials, which draw the positions.
    geometry.bakeForDrawing(pose)
    geometry.enclose(pose)
    for (const aspect of this.prints.aspects)
      geometry.boundingBox.union(flagBounds(this.poseFor(aspect), box))
    geometry.boundingBox.getBoundingSphere(geometry.boundingSphere)
    layout.refresh()
  }
}
