import { Group, Mesh, type JSONMeta, type Object3D } from 'three'
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { dispatchDispose } from '../../materials/meshHelpers.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import { adopt, snapshotToJSON } from '../../materials/snapshots.js'
import type { FlagState } from '../FlagState.js'
import { FLAG_ASPECT, FLAG_WIDTH } from '../flagOptions.js'
import { NO_FLOOR } from '../pose/FlagPose.js'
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

const MAST_SIDES = 20
const absentFlag = { widthSpan: FLAG_WIDTH, heightSpan: FLAG_WIDTH / FLAG_ASPECT }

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
  readonly halyard: Halyard = new Halyard(this)
  readonly mast: Mesh
  /** Shown with `mount="crossbar"`. */
  readonly crossbar: Mesh
  private readonly parts = new MastParts(MAST_SIDES)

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

  /** It needs no frames of its own: its flag moves both on. */
  update(frame?: Frame): boolean
  update(): boolean {
    return false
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
    const { mast, crossbar, halyard } = this
    const { hoist, mount } = this.options.values
    const state = this.getFlagState()
    const { widthSpan, heightSpan } = state?.uniforms ?? absentFlag
    const height = this.getHeight(state)
    const hoistHeight = hoistHeightFor(height, heightSpan, hoist)
    const onCrossbar = mount === 'crossbar'

    if (state) {
      state.wind.floorDepth = onCrossbar ? NO_FLOOR : hoistHeight
      state.wind.followHolder()
      state.syncMotion()
    }
    const yaw = state?.wind.hang.yaw ?? 0

    getHoistMatrix(height, hoistHeight, yaw, onCrossbar, halyard.matrix)
    halyard.matrixWorldNeedsUpdate = true
    halyard.mastHeight = height
    mast.scale.setScalar(height)
    crossbar.position.setFromMatrixPosition(halyard.matrix)
    crossbar.rotation.y = yaw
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
