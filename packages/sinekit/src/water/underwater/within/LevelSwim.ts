import { Ray, Vector3, type Material, type Mesh } from 'three'
import type { Liquids } from '../../level/Liquids.js'
import { LevelFloors } from './LevelFloors.js'
import { isShownIn, type MeshProbe } from './MeshProbe.js'
import { findImmersion, type LiquidLimits } from './surfaces.js'
import { shallower, type Immersion } from './Within.js'

const move = /* @__PURE__ */ new Ray()
const point = /* @__PURE__ */ new Vector3()

/**
 * Follows one eye through one level. The eye is wet under an open liquid or inside a closed one. Where the vertical line
 * finds neither, as in a flooded tunnel, an eye that was wet stays wet while all of these hold:
 *
 * - It is lower than the surface that it was last under.
 * - Its move has crossed no face, liquid or solid.
 * - A solid face is overhead. Otherwise the air beside a pool with no walls would be wet.
 */
export class LevelSwim implements LiquidLimits {
  private readonly floors: LevelFloors
  /** What the vertical line last found, for as long as the eye has stayed wet. */
  private last: Immersion | undefined = undefined
  /** A point of that surface in its mesh's space, so that it follows a pool that drains. */
  private readonly surfacePoint = new Vector3()
  /** In the level's space, so that a level may move with the eye in it. */
  private readonly lastEye = new Vector3()
  private watchesFloors = false

  /** @param upward Starts at the eye, and is moved by its owner. */
  constructor(
    private readonly level: Liquids,
    private readonly upward: Ray,
    private readonly probeOf: (mesh: Mesh) => MeshProbe,
  ) {
    this.floors = new LevelFloors(level, probeOf)
  }

  /** Call whenever the eye may have moved. */
  step(): Immersion | undefined {
    const { level, upward } = this
    this.watchesFloors = false
    let found: Immersion | undefined
    for (const mesh of level.meshes) {
      const probe = this.probeOf(mesh)
      if (probe.findAbove(upward).length > 0 && isShownIn(level.root, mesh))
        found = shallower(found, findImmersion(probe, upward, this))
    }

    if (found) (found.source as Mesh).worldToLocal(upward.at(found.depth, this.surfacePoint))
    this.last = found ?? (this.last && this.carryOn(this.last))
    if (this.last) level.root!.worldToLocal(this.lastEye.copy(upward.origin))
    else if (!this.watchesFloors) this.floors.forget()
    return this.last
  }

  isLiquid(material: Material): boolean {
    return this.level.isLiquid(material)
  }

  reachesEye(height: number): boolean {
    this.watchesFloors = true
    return !this.floors.covers(this.upward, height)
  }

  private carryOn(last: Immersion): Immersion | undefined {
    const { level, upward } = this
    const mesh = last.source as Mesh
    if (!level.meshes.has(mesh) || !isShownIn(level.root, mesh)) return undefined
    last.depth = mesh.localToWorld(point.copy(this.surfacePoint)).sub(upward.origin).dot(upward.direction)
    return last.depth > 0 && !this.hasCrossedFace() && this.floors.covers(upward) ? last : undefined
  }

  private hasCrossedFace(): boolean {
    const { level, upward } = this
    if (level.root!.worldToLocal(point.copy(upward.origin)).equals(this.lastEye)) return false
    level.root!.localToWorld(move.origin.copy(this.lastEye))
    const length = move.lookAt(upward.origin).origin.distanceTo(upward.origin)
    for (const mesh of level.meshes)
      if (this.probeOf(mesh).isCrossed(move, length) && isShownIn(level.root, mesh)) return true
    return this.floors.blocks(move, length, upward)
  }
}
