import { Group, Mesh, Vector3, type JSONMeta, type Object3D } from 'three'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { FrameTimer } from '../../time/FrameTimer.js'
import { dispatchDispose } from '../../materials/meshHelpers.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import { adopt, snapshotToJSON } from '../../materials/snapshots.js'
import type { FlagState } from '../FlagState.js'
import { FLAG_ASPECT, FLAG_WIDTH } from '../flagOptions.js'
import { NO_FLOOR } from '../pose/FlagPose.js'
import { hangFromCrossbar, hangFromMast, PoleForces, type PoleHang } from '../wind/hang.js'
import { Halyard } from './Halyard.js'
import { CROSSBAR_LENGTH, getHoistMatrix, hoistHeightFor, mastHeightFor } from './hoist.js'
import { MastParts, snapshotHardware } from './MastParts.js'
import {
  poleSchema,
  turnOf,
  type FlagpoleOptions,
  type FlagpoleProperties,
  type PoleValues,
} from './poleOptions.js'
import { Trail } from '../wind/Trail.js'

const MAST_SIDES = 20
const absentFlag = { widthSpan: FLAG_WIDTH, heightSpan: FLAG_WIDTH / FLAG_ASPECT }
const forces = new PoleForces()
const hang: PoleHang = { yaw: 0, sag: 0, turn: 0 }
const foot = new Vector3()

type Flag = Object3D & { getState(): FlagState }

function findFlag(object: Object3D): Flag | undefined {
  if ('getState' in object) return object as Flag
  for (let i = 0; i < object.children.length; i++) {
    const flag = findFlag(object.children[i])
    if (flag) return flag
  }
  return undefined
}

// The class's option properties, which `defineOptionProperties` makes.
export interface FlagpoleGroup extends FlagpoleProperties {}

/** A mast that stands on its origin. It flies the flag that is added to its `halyard`. */
export class FlagpoleGroup extends Group implements Animated<FlagpoleOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<PoleValues> = new OptionStore(poleSchema, (name) => this.applyOption(name))
  readonly halyard = new Halyard()
  readonly mast: Mesh
  /** Shown with `mount="crossbar"`. */
  readonly crossbar: Mesh
  private readonly parts = new MastParts(MAST_SIDES)
  private readonly timer = new FrameTimer()
  /** Absent while `trail` is off. */
  private feltWind: Trail | undefined = undefined

  constructor(options: FlagpoleOptions = {}) {
    super()
    this.castShadow = this.receiveShadow = true
    this.mast = new Mesh(this.parts.mastGeometry, this.parts.materialFor(false))
    this.crossbar = new Mesh(this.parts.crossbarGeometry, this.mast.material)
    this.halyard.matrixAutoUpdate = false
    this.add(this.mast, this.halyard)
    this.set(options)
  }

  set(options: FlagpoleOptions): void {
    this.options.replace(options)
  }

  /** Only `trail` needs this. */
  update(frame: Frame): boolean {
    const seconds = this.timer.tick(frame)
    const state = this.getFlagState()
    const { trail } = this.options.values
    if (trail === 0 || !state) {
      this.feltWind = undefined
      return false
    }

    super.updateWorldMatrix(true, false, true)
    const level = state.motion.getWindLevel(foot.setFromMatrixPosition(this.matrixWorld)) ?? 0
    const direction = this.options.values.direction ?? state.motion.weather?.direction
    this.feltWind ??= new Trail()
    return this.feltWind.update(this.matrixWorld, state.motion.paused ? 0 : seconds, level, direction, trail)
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
    this.parts.dispose()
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
      halyard.mount = mount
    }
    this.onInvalidate?.()
  }

  private getOtherChildren(): Object3D[] {
    const own: Object3D[] = [this.mast, this.crossbar, this.halyard]
    return this.children.filter((child) => !own.includes(child))
  }

  private getFlagState(): FlagState | undefined {
    return findFlag(this.halyard)?.getState()
  }

  private getHeight(state: FlagState | undefined): number {
    const { widthSpan, heightSpan } = state?.uniforms ?? absentFlag
    return this.options.values.height ?? mastHeightFor(Math.max(0, widthSpan), Math.max(0, heightSpan))
  }

  private getDirection(state: FlagState | undefined): number | undefined {
    return turnOf(this.options.values, state?.motion.weather?.direction)
  }

  private layOut(): void {
    const { mast, crossbar, halyard, feltWind } = this
    const { hoist, mount, gravity } = this.options.values
    const state = this.getFlagState()
    const { widthSpan, heightSpan } = state?.uniforms ?? absentFlag
    const height = this.getHeight(state)
    const hoistHeight = hoistHeightFor(height, heightSpan, hoist)
    const onCrossbar = mount === 'crossbar'

    foot.setFromMatrixPosition(this.matrixWorld)
    const level = feltWind?.level ?? state?.motion.getWindLevel(foot)
    forces.set(
      this.matrixWorld,
      gravity === 'world' ? this.up : undefined,
      feltWind?.direction ?? this.getDirection(state),
    )
    if (onCrossbar) hangFromCrossbar(forces, level, hang)
    else hangFromMast(forces, level, hang)
    state?.hangFromPole(hang, onCrossbar ? NO_FLOOR : hoistHeight, foot, feltWind?.level)

    getHoistMatrix(height, hoistHeight, hang.yaw, onCrossbar, halyard.matrix)
    halyard.matrixWorldNeedsUpdate = true
    halyard.mastHeight = height
    halyard.gravity = gravity
    halyard.windDirection = this.options.values.direction
    mast.scale.setScalar(height)
    crossbar.position.setFromMatrixPosition(halyard.matrix)
    crossbar.rotation.y = hang.yaw
    crossbar.scale.set(widthSpan * CROSSBAR_LENGTH, height, height)
    mast.castShadow = crossbar.castShadow = this.castShadow
    mast.receiveShadow = crossbar.receiveShadow = this.receiveShadow
    mast.material = crossbar.material = this.parts.materialFor(state?.isLit === true)
  }

  static {
    defineOptionProperties(this.prototype, poleSchema, {
      height: (pole) => pole.getHeight(pole.getFlagState()),
      direction: (pole) => pole.getDirection(pole.getFlagState()) ?? 0,
    })
  }
}
