import { Ray, Vector3, type Box3, type Material, type Mesh } from 'three'
import type { Liquids } from '../../level/Liquids.js'
import { isShownIn, LevelFloors } from './LevelFloors.js'
import { materialAt, MeshProbe } from './MeshProbe.js'
import { findSurfacesOver } from './surfaces.js'
import { isBox3, isLiquids, isMesh, unwrap, type Within } from './Within.js'

/** Cameras and vertices both stand at round numbers, and a ray along an edge may meet both of its faces or neither. */
const OFF_EDGES = /* @__PURE__ */ new Vector3(1.37e-7, 0.71e-7, 2.19e-7)
/** Of a coordinate. Vertices are 32-bit floats. */
const PRECISION = 1e-6

/** Finds what the eye is in. Of several, it takes the one whose top is nearest. */
export class VolumeFinder {
  /** What the last search found, and for a mesh the material of its surface. */
  source: Mesh | Box3 | undefined = undefined
  material: Material | undefined = undefined
  private depth = Infinity
  private readonly upward = new Ray()
  private readonly floors = new WeakMap<Liquids, LevelFloors>()

  /** @param refuse Hears of a ref that holds something else. */
  constructor(private readonly refuse: (value: unknown) => void) {}

  /** Returns whether it found one. */
  search(within: Within, eye: Vector3, up: Vector3): boolean {
    const { origin, direction } = this.upward
    direction.copy(up).normalize()
    origin.copy(OFF_EDGES).projectOnPlane(direction).add(eye)
    this.source = this.material = undefined
    this.depth = Infinity
    for (const entry of Array.isArray(within) ? within : [within]) {
      const volume = unwrap(entry)
      if (isLiquids(volume)) this.searchLevel(volume)
      else if (isMesh(volume)) this.searchMesh(volume)
      else if (isBox3(volume)) this.searchBox(volume, eye)
      else if (volume) this.refuse(volume)
    }
    return this.source !== undefined
  }

  private take(source: Mesh | Box3, depth: number, material?: Material): void {
    if (this.source && depth >= this.depth) return
    this.source = source
    this.depth = depth
    this.material = material
  }

  private searchBox(box: Box3, eye: Vector3): void {
    if (!box.containsPoint(eye)) return
    const exit = new Ray(eye, this.upward.direction).intersectBox(box, new Vector3())
    // A box with no top gives NaN.
    const depth = exit?.distanceTo(eye) ?? NaN
    this.take(box, Number.isNaN(depth) ? Infinity : depth)
  }

  private searchLevel(level: Liquids): void {
    let floors = this.floors.get(level)
    if (!floors) this.floors.set(level, (floors = new LevelFloors(level)))
    let isUnderAny = false
    for (const mesh of level.meshes) isUnderAny = this.searchMesh(mesh, level, floors) || isUnderAny
    if (!isUnderAny) floors.forget()
  }

  /** Returns whether any of the mesh lies above the eye. */
  private searchMesh(mesh: Mesh, level?: Liquids, floors?: LevelFloors): boolean {
    const { upward } = this
    const probe = MeshProbe.of(mesh)
    const above = probe.findAbove(upward)
    if (above.length === 0 || (level && !isShownIn(level.root, mesh))) return false

    const crossings = [...above, ...probe.findBelow()].filter(
      (crossing) => !level || level.isLiquid(materialAt(mesh, crossing)),
    )
    const tolerance = PRECISION * (upward.origin.length() + above[0].height)
    for (const { top, isClosed } of findSurfacesOver(crossings, tolerance)) {
      if (top.height >= this.depth) continue
      // A floor that is level with the surface does not end it.
      if (isClosed || !floors?.covers(upward, top.height - tolerance))
        this.take(mesh, top.height, materialAt(mesh, top))
    }
    return true
  }
}
