import { Matrix4, Ray, Vector3, type Mesh } from 'three'
import type { Liquids } from '../../level/Liquids.js'
import { isShownIn, materialAt, type MeshProbe } from './MeshProbe.js'

/** How many meshes are watched, besides those that the eye may be right under or over. */
const NEAREST = 48
/** How many of the others are looked at in each search, in case they have moved near. */
const PATROL = 32

const point = /* @__PURE__ */ new Vector3()

/** How far `target` is from the whole line that `ray` lies on. */
const distanceFromLine = (ray: Ray, target: Vector3): number =>
  point.subVectors(target, ray.origin).cross(ray.direction).length()

/** The solid meshes of a level. It watches those near the eye, and rarely looks through all. */
export class LevelFloors {
  private solids: readonly Mesh[] | undefined = undefined
  private near: MeshProbe[] = []
  private far: MeshProbe[] = []
  /** No mesh of `far` comes within `reach` of this line. */
  private readonly line = new Ray()
  private reach = 0
  private readonly rootMatrix = new Matrix4()
  private nextPatrol = 0

  constructor(
    private readonly level: Liquids,
    private readonly probeOf: (mesh: Mesh) => MeshProbe,
  ) {}

  /** Call when the eye is dry and under no liquid, as nothing is watched then. */
  forget(): void {
    this.solids = undefined
  }

  /** Whether a solid face lies above the eye, and lower than `height`. */
  covers(upward: Ray, height = Infinity): boolean {
    const { level } = this
    if (this.isCurrent(upward)) this.patrol()
    else this.chooseNear(upward)
    const { near } = this
    const index = near.findIndex((probe) =>
      probe
        .findAbove(upward, height)
        .some(
          (crossing) =>
            crossing.height < height &&
            !level.isLiquid(materialAt(probe.mesh, crossing)) &&
            isShownIn(level.root, probe.mesh),
        ),
    )
    // The same ceiling is likely to be there in the next frame.
    if (index > 0) [near[0], near[index]] = [near[index], near[0]]
    return index >= 0
  }

  /** Whether `move` passes a face of one of these meshes within `length`, where the eye now is. */
  blocks(move: Ray, length: number, upward: Ray): boolean {
    const isNear = this.isCurrent(upward) && distanceFromLine(this.line, move.origin) < this.reach
    const probes = isNear ? this.near : this.level.solids.map(this.probeOf)
    return probes.some((probe) => probe.isCrossed(move, length) && isShownIn(this.level.root, probe.mesh))
  }

  private isCurrent({ origin, direction }: Ray): boolean {
    const { level, line } = this
    return (
      this.solids === level.solids &&
      this.rootMatrix.equals(level.root!.matrixWorld) &&
      direction.equals(line.direction) &&
      distanceFromLine(line, origin) < this.reach
    )
  }

  /** At least this much lies between the line and the mesh. */
  private gapTo(probe: MeshProbe): number {
    const { bounds } = probe.update()
    if (bounds.isEmpty()) return Infinity
    const radius = bounds.getSize(point).length() / 2
    return distanceFromLine(this.line, bounds.getCenter(point)) - radius
  }

  private chooseNear(upward: Ray): void {
    const { solids, root } = this.level
    this.solids = solids
    this.rootMatrix.copy(root!.matrixWorld)
    this.line.copy(upward)
    const probes = solids.map(this.probeOf)
    const gaps = probes.map((probe) => this.gapTo(probe))
    this.reach = new Float64Array(gaps.filter((gap) => gap > 0)).sort()[NEAREST] ?? Infinity
    this.near = []
    this.far = []
    probes.forEach((probe, i) => (gaps[i] < this.reach ? this.near : this.far).push(probe))
  }

  private patrol(): void {
    const { near, far } = this
    for (let i = Math.min(PATROL, far.length); i > 0; i--) {
      const index = (this.nextPatrol = (this.nextPatrol + 1) % far.length)
      if (this.gapTo(far[index]) < this.reach) near.push(...far.splice(index, 1))
    }
  }
}
