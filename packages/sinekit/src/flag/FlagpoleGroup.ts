import { Group, Mesh } from 'three'
import type { Effect } from '../shared/frame.js'
import { finite, fraction, positive, resolveOptions, type Rules } from '../shared/rules.js'
import { FlagMesh } from './FlagMesh.js'
import { hoistMatrix, mastHeightFor, MastParts, yawFor } from './mast.js'
import { FLAG_ASPECT } from './options.js'
import { FlagPose, setSize } from './pose.js'

export interface FlagpoleOptions {
  /** From the foot to the finial, in world units. By default it suits the flag. */
  height?: number
  /**
   * How far the flag is raised, from 0 to 1. 0.5 is half-mast.
   * @default 1
   */
  hoist?: number
  /** The way the flag is turned, in radians about the world's +y. By default that of `<Wind>`, if there is one. */
  direction?: number
}

export const poleDefaults = { hoist: 1 }
export const poleRules: Rules<FlagpoleOptions> = { height: positive, hoist: fraction, direction: finite }

/** What a flag must be given to sit on a mast. */
export const onPole = { pin: 'left', anchor: 'pin' } as const

/** A mast that stands on its origin. Add a flag with `pin: 'left'` and `anchor: 'pin'` to its `halyard`. */
export class FlagpoleGroup extends Group implements Effect<FlagpoleOptions> {
  readonly halyard = new Group()
  readonly mast: Mesh
  private readonly parts = new MastParts(20)
  private readonly absentFlag = new FlagPose()
  private options: FlagpoleOptions & typeof poleDefaults = poleDefaults

  constructor(options: FlagpoleOptions = {}) {
    super()
    this.castShadow = this.receiveShadow = true
    this.mast = new Mesh(this.parts.geometry, this.parts.materialFor(undefined))
    this.halyard.matrixAutoUpdate = false
    this.add(this.mast, this.halyard)
    setSize(this.absentFlag, {}, FLAG_ASPECT)
    this.set(options)
  }

  set(options: FlagpoleOptions): void {
    this.options = resolveOptions('Flagpole', options, poleRules, poleDefaults)
  }

  /** A pole has no motion of its own, so calling this is optional. */
  update(): boolean {
    return false
  }

  // Here it sees both the flag's size and its own place in the world as they will be drawn.
  override updateMatrixWorld(): void {
    const { mast, halyard, castShadow, receiveShadow } = this
    let flag: FlagMesh | undefined
    halyard.traverse((child) => (flag ??= child instanceof FlagMesh ? child : undefined))
    const pose = flag?.surface.state ?? this.absentFlag
    const { height = mastHeightFor(pose), hoist, direction } = this.options

    this.updateWorldMatrix(false, false)
    const yaw = direction === undefined ? 0 : yawFor(this.matrixWorld, direction)
    hoistMatrix(height, pose.heightSpan, hoist, yaw, halyard.matrix)
    halyard.matrixWorldNeedsUpdate = true
    mast.scale.setScalar(height)
    Object.assign(mast, {
      castShadow,
      receiveShadow,
      material: this.parts.materialFor(flag?.surface.resolved.shading),
    })
    super.updateMatrixWorld(true)
  }

  override copy(source: this, recursive = true): this {
    super.copy(source, false).set(source.options)
    if (recursive) for (const child of source.halyard.children) this.halyard.add(child.clone())
    return this
  }

  override dispose(): void {
    this.parts.dispose()
  }
}
