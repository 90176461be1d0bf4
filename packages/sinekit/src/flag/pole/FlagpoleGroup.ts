import { Group, Matrix4, Mesh, Vector3, type JSONMeta, type Object3D } from 'three'
import { adopt, dispatchDispose, snapshotToJSON } from '../../materials/snapshots.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { FLAG_ASPECT, FLAG_WIDTH } from '../flagOptions.js'
import type { FlagState } from '../FlagState.js'
import { NO_FLOOR } from '../pose/FlagPose.js'
import { SECONDS_TO_FLY } from '../wind/hang.js'
import { getWorldToHorizontal } from '../wind/horizontalSpace.js'
import { Trail } from '../wind/Trail.js'
import { CROSSBAR_LENGTH, getHoistMatrix, hoistHeightFor, mastHeightFor } from './hoist.js'
import { getMastMaterials, getMastParts, snapshotHardware } from './MastParts.js'
import { keyOf } from './mastRings.js'
import type { Pole, Pull } from './Pole.js'
import { hangFromPole } from './poleHang.js'
import {
  poleSchema,
  turnOf,
  type FlagpoleOptions,
  type FlagpoleProperties,
  type PoleValues,
} from './poleOptions.js'

const absentFlag = { widthSpan: FLAG_WIDTH, heightSpan: FLAG_WIDTH / FLAG_ASPECT }

const mastToHorizontal = new Matrix4()
const foot = new Vector3()
const pull: Pull = { windStrength: 0, windStrengthAtFly: 0, yaw: 0, sag: 0, turn: 0, floorDepth: 0 }

type Flag = Object3D & { state: FlagState; invalidate(): void }

const isFlag = (object: Object3D): object is Flag => 'surface' in object && 'state' in object

function findFlag(object: Object3D): Flag | undefined {
  if (isFlag(object)) return object
  for (let i = 0; i < object.children.length; i++) {
    const flag = findFlag(object.children[i])
    if (flag) return flag
  }
  return undefined
}

// The class's option properties, which `defineOptionProperties` makes.
export interface FlagpoleGroup extends FlagpoleProperties {}

/** A mast that stands on its origin. It flies the flag that is added to its `halyard`. */
export class FlagpoleGroup extends Group implements Animated<FlagpoleOptions>, Pole {
  onInvalidate?: () => void
  readonly options: OptionStore<PoleValues> = new OptionStore(poleSchema, (name) => this.applyOption(name))
  /** The place where its flag hangs. Any flag below it is pinned to the pole. */
  readonly halyard = new Group()
  readonly mast: Mesh
  /** Shown with `mount="crossbar"`. */
  readonly crossbar: Mesh
  mastHeight = 0
  hoistHeight = NO_FLOOR
  private parts = getMastParts(this.options.values)
  private materials = getMastMaterials()
  private readonly trails = new WeakMap<FlagState, Trail>()

  constructor(options: FlagpoleOptions = {}) {
    super()
    this.castShadow = this.receiveShadow = true
    this.mast = new Mesh(this.parts.mastGeometry, this.materials.materialFor(false))
    this.crossbar = new Mesh(this.parts.crossbarGeometry, this.mast.material)
    this.mast.onBeforeRender = this.mast.onBeforeShadow = () => {
      this.parts.users.add(this)
      this.materials.users.add(this)
    }
    this.halyard.matrixAutoUpdate = false
    this.add(this.mast, this.halyard)
    this.set(options)
  }

  set(options: FlagpoleOptions): void {
    this.options.replace(options)
  }

  /** It needs no frames of its own: its flag moves both on. */
  update(frame?: Frame): boolean
  update(): boolean {
    return false
  }

  getPull(flag: FlagState): Pull {
    const { values } = this.options
    const { mount, gravity } = values
    const trail = values.trail > 0 ? this.trails.get(flag) : undefined
    const weatherDirection = flag.clock.weather?.direction
    this.locate()
    pull.windStrength = trail?.strength ?? flag.getWindStrength(foot)
    pull.windStrengthAtFly = trail?.strength ?? flag.getWindStrength(foot, SECONDS_TO_FLY)
    pull.floorDepth = mount === 'crossbar' ? NO_FLOOR : this.hoistHeight
    const poleDirection = trail?.direction ?? turnOf(values, weatherDirection)
    hangFromPole(
      mastToHorizontal,
      pull.windStrength,
      { mount, gravity, poleDirection, weatherDirection },
      pull,
    )
    return pull
  }

  advanceTrail(flag: FlagState): boolean {
    const { trail: fullSpeed, direction = flag.clock.weather?.direction } = this.options.values
    if (fullSpeed === 0) {
      this.trails.delete(flag)
      return false
    }
    this.updateWorldMatrix(true, false)
    this.locate()
    const trail = this.trails.get(flag) ?? new Trail()
    const isSettling = trail.update(
      mastToHorizontal,
      flag.clock,
      flag.getWindStrength(foot) ?? 0,
      direction,
      fullSpeed,
    )
    this.trails.set(flag, trail)
    return isSettling && flag.clock.keepRunning()
  }

  // `compile` comes through here, and so finds the materials that will be drawn.
  override traverse(callback: (object: Object3D) => unknown): void {
    this.layOut()
    super.traverse(callback)
  }

  // Renderers come through here, and so see the flag's size and the pole's place as they will be drawn.
  override updateMatrixWorld(): void {
    this.updateWorldMatrix(false, false)
    super.updateMatrixWorld(true)
  }

  // `Box3` comes through here, often before the first frame.
  override updateWorldMatrix(updateParents?: boolean, updateChildren?: boolean): boolean {
    super.updateWorldMatrix(updateParents, false, true)
    this.layOut()
    if (updateChildren) for (const child of this.children) child.updateWorldMatrix(false, true, true)
    return true
  }

  /** Stock objects with the pole and its flag as they are now, for exporters and physics. */
  snapshot(): Group {
    const { mast, crossbar, halyard } = this
    this.updateWorldMatrix(true, false)
    const group = adopt(new Group(), this, this.getOtherChildren())
    for (const part of [mast, crossbar]) {
      if (part.parent) group.add(adopt(snapshotHardware(part.geometry), part, []))
    }
    const hoisted = adopt(new Group(), halyard, halyard.children)
    hoisted.matrix.decompose(hoisted.position, hoisted.quaternion, hoisted.scale)
    return group.add(hoisted)
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<Group['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<Group['toJSON']>
  }

  override copy(source: this, recursive = true): this {
    super.copy(source, false)
    this.options.copy(source.options)
    if (!recursive) return this
    for (const child of source.halyard.children) this.halyard.add(child.clone())
    for (const child of source.getOtherChildren()) this.add(child.clone())
    return this
  }

  override dispose(): void {
    this.parts.users.delete(this)
    this.materials.users.delete(this)
    dispatchDispose(this)
  }

  private applyOption(name: keyof PoleValues): void {
    const { mast, crossbar, halyard } = this
    const { mount, height } = this.options.values
    if (name === 'height')
      mast.visible = crossbar.visible = halyard.visible = height === undefined || height > 0
    if (name === 'mount') {
      // Taken out rather than hidden, because bounds and rays count hidden objects too.
      this.remove(mast, crossbar)
      if (mount !== 'none') this.add(mast)
      if (mount === 'crossbar') this.add(crossbar)
    }
    if (name === 'mount' || name === 'gravity' || name === 'trail')
      halyard.traverse((object) => isFlag(object) && object.invalidate())
    this.onInvalidate?.()
  }

  /** Sets `mastToHorizontal` and `foot`. */
  private locate(): void {
    foot.setFromMatrixPosition(getWorldToHorizontal(this.up, mastToHorizontal).multiply(this.matrixWorld))
  }

  private getOtherChildren(): Object3D[] {
    const own: Object3D[] = [this.mast, this.crossbar, this.halyard]
    return this.children.filter((child) => !own.includes(child))
  }

  private getFlagState(): FlagState | undefined {
    return findFlag(this.halyard)?.state.sync()
  }

  private getHeight(state: FlagState | undefined): number {
    const { widthSpan, heightSpan } = state?.uniforms ?? absentFlag
    return this.options.values.height ?? mastHeightFor(Math.max(0, widthSpan), Math.max(0, heightSpan))
  }

  private getDirection(state: FlagState | undefined): number | undefined {
    return turnOf(this.options.values, state?.clock.weather?.direction)
  }

  private layOut(): void {
    const { mast, crossbar, halyard } = this
    const { hoist, mount } = this.options.values
    const state = this.getFlagState()
    const { widthSpan, heightSpan } = state?.uniforms ?? absentFlag
    const height = (this.mastHeight = this.getHeight(state))
    this.hoistHeight = hoistHeightFor(height, heightSpan, hoist)
    const yaw = state ? this.getPull(state).yaw : 0

    getHoistMatrix(height, this.hoistHeight, yaw, mount === 'crossbar', halyard.matrix)
    halyard.matrixWorldNeedsUpdate = true
    this.followLook()
    mast.scale.setScalar(height)
    crossbar.position.setFromMatrixPosition(halyard.matrix)
    crossbar.rotation.y = yaw
    crossbar.scale.set(widthSpan * CROSSBAR_LENGTH, height, height)
    mast.castShadow = crossbar.castShadow = this.castShadow
    mast.receiveShadow = crossbar.receiveShadow = this.receiveShadow
    mast.material = crossbar.material = this.materials.materialFor(state?.isLit === true)
  }

  /** A colour may be changed in place, with no event. */
  private followLook(): void {
    const { values } = this.options
    if (this.parts.isRetired || this.parts.key !== keyOf(values)) {
      this.parts.users.delete(this)
      this.parts = getMastParts(values)
    }
    this.materials = getMastMaterials()
    this.mast.geometry = this.parts.mastGeometry
    this.crossbar.geometry = this.parts.crossbarGeometry
  }

  static {
    defineOptionProperties(this.prototype, poleSchema, {
      height: (pole) => pole.getHeight(pole.getFlagState()),
      direction: (pole) => pole.getDirection(pole.getFlagState()) ?? 0,
    })
  }
}
