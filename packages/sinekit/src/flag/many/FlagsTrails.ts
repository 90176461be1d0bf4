import { Matrix4, Vector3, type Object3D } from 'three'
import type { FlagState } from '../FlagState.js'
import type { MountValues } from '../pole/poleOptions.js'
import { getWorldToHorizontal } from '../wind/horizontalSpace.js'
import { Trail } from '../wind/Trail.js'
import { EntryField, type FlagInstances, orShared, toAngleSetting } from './entries/FlagInstances.js'

const mastToHorizontal = new Matrix4()
const meshToHorizontal = new Matrix4()
const foot = new Vector3()

/** With `trail`, each pole feels its own motion. The result takes the place of its entry's wind and direction. */
export class FlagsTrails {
  private readonly trails: Trail[] = []

  constructor(
    private readonly mesh: Object3D & { instances: FlagInstances; count: number },
    private readonly state: FlagState,
  ) {}

  /** Returns true while any has yet to settle. */
  update({ trail, direction }: Pick<MountValues, 'trail' | 'direction'>): boolean {
    const { mesh, state, trails } = this
    const { clock } = state
    const { instances } = mesh
    const { ownWinds } = instances
    const sharedDirection = direction ?? clock.weather?.direction
    let isSettling = false
    mesh.updateWorldMatrix(true, false)
    getWorldToHorizontal(mesh.up, meshToHorizontal).multiply(mesh.matrixWorld)
    trails.length = mesh.count

    for (let i = 0; i < mesh.count; i++) {
      instances.getMatrix(i, mastToHorizontal).premultiply(meshToHorizontal)
      foot.setFromMatrixPosition(mastToHorizontal)
      const strength = orShared(ownWinds[2 * i], state.getWindStrength(foot) ?? 0)
      const felt = (trails[i] ??= new Trail())
      if (
        felt.update(mastToHorizontal, clock, strength, orShared(ownWinds[2 * i + 1], sharedDirection), trail)
      )
        isSettling = true
      instances.set(i, EntryField.Wind, felt.strength)
      instances.set(i, EntryField.Direction, toAngleSetting(felt.direction))
    }
    return isSettling && clock.keepRunning()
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
