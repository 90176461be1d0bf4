import { Group, Mesh, Vector3, type JSONMeta, type Object3D } from 'three'
import type { Effect } from '../../shared/Effect.js'
import { dispatchDispose } from '../../shared/meshHelpers.js'
import { defineOptionProperties, OptionStore } from '../../shared/OptionStore.js'
import { adopt, snapshotToJSON } from '../../shared/snapshots.js'
import type { FlagCloth } from '../FlagCloth.js'
import { FLAG_ASPECT, FLAG_WIDTH } from '../flagOptions.js'
import { Halyard } from './Halyard.js'
import { getDownwind, getHoistMatrix, mastHeightFor, yawFor } from './hoist.js'
import { MastParts, snapshotMast } from './MastParts.js'
import { poleSchema, type FlagpoleOptions, type FlagpoleProperties, type PoleValues } from './poleOptions.js'

const MAST_SIDES = 20
const absentFlag = { widthSpan: FLAG_WIDTH, heightSpan: FLAG_WIDTH / FLAG_ASPECT }
const downwind = new Vector3()

type Flag = Object3D & { getCloth(): FlagCloth; shading: string }

function findFlag(object: Object3D): Flag | undefined {
  if ('getCloth' in object) return object as Flag
  for (const child of object.children) {
    const flag = findFlag(child)
    if (flag) return flag
  }
  return undefined
}

// The class's option properties, which `defineOptionProperties` makes.
export interface FlagpoleGroup extends FlagpoleProperties {}

/** A mast that stands on its origin. It flies the flag that is added to its `halyard`. */
export class FlagpoleGroup extends Group implements Effect<FlagpoleOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<PoleValues> = new OptionStore(poleSchema, () => this.onInvalidate?.())
  readonly halyard: Group = new Halyard()
  readonly mast: Mesh
  private readonly parts = new MastParts(MAST_SIDES)
  private hadHeight = true

  constructor(options: FlagpoleOptions = {}) {
    super()
    this.castShadow = this.receiveShadow = true
    this.mast = new Mesh(this.parts.geometry, this.parts.materialFor(false))
    this.halyard.matrixAutoUpdate = false
    this.add(this.mast, this.halyard)
    this.set(options)
  }

  set(options: FlagpoleOptions): void {
    this.options.replace(options)
  }

  /** A pole has no motion of its own, so calling this is optional. */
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
    const { mast, halyard } = this
    this.updateWorldMatrix(true, false)
    const hoisted = adopt(new Group(), halyard, halyard.children)
    hoisted.matrix.decompose(hoisted.position, hoisted.quaternion, hoisted.scale)
    const others = this.children.filter((child) => child !== mast && child !== halyard)
    return adopt(new Group(), this, others).add(adopt(snapshotMast(), mast, []), hoisted)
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
    for (const child of source.children) {
      if (child !== source.mast && child !== source.halyard) this.add(child.clone())
    }
    return this
  }

  override dispose(): void {
    this.parts.dispose()
    dispatchDispose(this)
  }

  private getHeight(flag: Flag | undefined): number {
    const { widthSpan, heightSpan } = flag?.getCloth().uniforms ?? absentFlag
    return this.options.values.height ?? mastHeightFor(Math.max(0, widthSpan), Math.max(0, heightSpan))
  }

  private getDirection(flag: Flag | undefined): number | undefined {
    return this.options.values.direction ?? flag?.getCloth().motion.weather?.direction
  }

  private layOut(): void {
    const { mast, halyard } = this
    const flag = findFlag(halyard)
    const height = this.getHeight(flag)
    const direction = this.getDirection(flag)
    const yaw = direction === undefined ? 0 : yawFor(this.matrixWorld, getDownwind(direction, downwind))
    const { heightSpan } = flag?.getCloth().uniforms ?? absentFlag

    getHoistMatrix(height, heightSpan, this.options.values.hoist, yaw, halyard.matrix)
    halyard.matrixWorldNeedsUpdate = true
    mast.scale.setScalar(height)
    mast.castShadow = this.castShadow
    mast.receiveShadow = this.receiveShadow
    mast.material = this.parts.materialFor(flag?.shading === 'lit')
    this.showParts(height > 0)
  }

  /** Only on a change, so that the user's own `visible` on either part lasts. */
  private showParts(hasHeight: boolean): void {
    if (hasHeight === this.hadHeight) return
    this.mast.visible = this.halyard.visible = this.hadHeight = hasHeight
  }

  static {
    defineOptionProperties(this.prototype, poleSchema, {
      height: (pole) => pole.getHeight(findFlag(pole.halyard)),
      direction: (pole) => pole.getDirection(findFlag(pole.halyard)) ?? 0,
    })
  }
}
