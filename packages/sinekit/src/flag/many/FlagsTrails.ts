import { Matrix4, Vector3, type Object3D } from 'three'
import type { FlagMotion } from '../wind/FlagMotion.js'
import type { MountValues } from '../pole/poleOptions.js'
import { Trail } from '../wind/Trail.js'
import { EntryField, type FlagInstances, orShared, toAngleSetting } from './entries/FlagInstances.js'

const mastToWorld = new Matrix4()
const foot = new Vector3()

/** With `trail`, each pole feels its own motion. The result takes the place of its entry's wind and direction. */
export class FlagsTrails {
  private readonly trails: Trail[] = []

  constructor(
    private readonly mesh: Object3D & { instances: FlagInstances; count: number },
    private readonly motion: FlagMotion,
  ) {}

  /** Returns true while any has yet to settle. */
  update(seconds: number, { trail, direction }: MountValues): boolean {
    const { mesh, motion, trails } = this
    const { instances } = mesh
    const { ownWinds } = instances
    const sharedDirection = direction ?? motion.weather?.direction
    let isSettling = false
    mesh.updateWorldMatrix(true, false)
    trails.length = mesh.count

    for (let i = 0; i < mesh.count; i++) {
      instances.getMatrix(i, mastToWorld).premultiply(mesh.matrixWorld)
      foot.setFromMatrixPosition(mastToWorld)
      const level = orShared(ownWinds[2 * i], motion.getWindLevel(foot) ?? 0)
      const felt = (trails[i] ??= new Trail())
      if (felt.update(mastToWorld, seconds, level, orShared(ownWinds[2 * i + 1], sharedDirection), trail))
        isSettling = true
      instances.set(i, EntryField.Wind, felt.level)
      instances.set(i, EntryField.Direction, toAngleSetting(felt.direction))
    }
    return isSettling
  }

  /** Gives the entries their own wind and direction back. */
  stop(): void {
    const { instances, count } = this.mesh
    for (let i = 0; i < count; i++) {
      instances.setWind(i, instances.ownWinds[2 * i])
      instances.setDirection(i, instances.ownWinds[2 * i + 1])
    }
  }
}
