import { Matrix4, Ray, Vector3, type Mesh, type Object3D } from 'three'
import type { Liquids } from '../../level/Liquids.js'
import { materialAt, MeshProbe } from './MeshProbe.js'

/** How many meshes are watched, besides those that the eye may be right under or over. */
const NEAREST = 48
/** How many of the others are looked at in each search, in case they have moved near. */
const PATROL = 32

const point = /* @__PURE__ */ new Vector3()

/** Whether `mesh` is still under `root`, and visible there. */
export function isShownIn(root: Object3D | null | undefined, mesh: Mesh): boolean {
  for (let object: Object3D | null = mesh; object?.visible; object = object.parent) {
    if (object === root) return true
  }
  return false
}

/** How far `target` is from the whole line that `ray` lies on. */
const distanceFromLine = (ray: Ray, target: Vector3): number =>
  point.subVectors(target, ray.origin).cross(ray.direction).length()

/** The meshes of a level that end its open liquids. It watches those near the eye, and rarely looks through all. */
export class LevelFloors {
  private solids: readonly Mesh[] | undefined = undefined
  private near: MeshProbe[] = []
  private far: MeshProbe[] = []
  /** No mesh of `far` comes within `reach` of this line. */
  private readonly line = new Ray()
  private reach = 0
  private readonly rootMatrix = new Matrix4()
  private nextPatrol = 0

  constructor(private readonly level: Liquids) {}

  /** Call when the eye is under no liquid, as nothing is watched then. */
  forget(): void {
    this.solids = undefined
  }

  /** Whether a mesh lies above the eye, and lower than `height`. */
  covers(upward: Ray, height: number): boolean {
    const { level } = this
    if (this.isCurrent(upward)) this.patrol()
    else this.chooseNear(upward)
    return this.near.some((probe) =>
      probe
        .findAbove(upward, height)
        .some(
          (crossing) =>
            crossing.height < height &&
            !level.isLiquid(materialAt(probe.mesh, crossing)) &&
            isShownIn(level.root, probe.mesh),
        ),
    )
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
    const probes = solids.map((mesh) => MeshProbe.of(mesh))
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
