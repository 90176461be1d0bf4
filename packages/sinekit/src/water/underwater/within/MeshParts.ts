import {
  Box3,
  InstancedMesh,
  Matrix4,
  Mesh,
  Ray,
  Vector3,
  type BufferGeometry,
  type Intersection,
  type Raycaster,
} from 'three'
import { type AnyAttribute, versionOf } from '../../../materials/attributes.js'

/** The vertices in one run of triangles. */
const RUN = 3 * 64

const point = /* @__PURE__ */ new Vector3()
const matrix = /* @__PURE__ */ new Matrix4()
const localRay = /* @__PURE__ */ new Ray()
/** Around as much of `localRay` as counts. */
const localSpan = /* @__PURE__ */ new Box3()
let standIn: Mesh | undefined

function boxesOfRuns({ index, attributes: { position } }: BufferGeometry): Box3[] {
  const boxes: Box3[] = []
  const count = position ? (index ?? position).count : 0
  for (let i = 0; i < count; i++) {
    if (i % RUN === 0) boxes.push(new Box3())
    boxes[boxes.length - 1].expandByPoint(point.fromBufferAttribute(position, index ? index.getX(i) : i))
  }
  return boxes
}

const union = (boxes: Box3[], target: Box3): Box3 =>
  boxes.reduce((all, box) => all.union(box), target.makeEmpty())

const isMet = (box: Box3): boolean => localSpan.intersectsBox(box) && localRay.intersectsBox(box)

/** drei's `<Instances>` empties its mesh's `raycast`, but only so that pointer events go to each instance. */
const hasPlainInstances = ({ raycast, userData }: Mesh): boolean =>
  raycast === InstancedMesh.prototype.raycast || Array.isArray(userData.instances)

/** A box around each instance of a mesh, or else around each run of its triangles, so that a ray can skip most. */
export class MeshParts {
  /** In the mesh's own space, as all boxes here are. */
  readonly bounds = new Box3()
  private readonly geometryBounds = new Box3()
  private boxes: Box3[] = []
  private position: AnyAttribute | undefined = undefined
  private index: AnyAttribute | null = null
  private geometryVersion = -1
  private instanceMatrix: AnyAttribute | undefined = undefined
  private instanceVersion = 0
  private instanceCount = 0

  constructor(private readonly mesh: Mesh) {}

  /** Returns true if the shape has changed. */
  update(): boolean {
    const { geometry, instanceMatrix, count } = this.mesh as InstancedMesh
    const { index } = geometry
    const { position } = geometry.attributes
    const version = (position ? versionOf(position) : 0) + (index ? versionOf(index) : 0)
    const isReshaped = position !== this.position || index !== this.index || version !== this.geometryVersion
    if (isReshaped) {
      this.position = position
      this.index = index
      this.geometryVersion = version
      this.boxes = boxesOfRuns(geometry)
      this.bounds.copy(union(this.boxes, this.geometryBounds))
    }
    if (!instanceMatrix) return isReshaped

    const isRearranged =
      instanceMatrix !== this.instanceMatrix ||
      instanceMatrix.version !== this.instanceVersion ||
      count !== this.instanceCount
    if (!isReshaped && !isRearranged) return false
    this.instanceMatrix = instanceMatrix
    this.instanceVersion = instanceMatrix.version
    this.instanceCount = count
    this.boxes.length = Math.min(count, instanceMatrix.count)
    for (let i = 0; i < this.boxes.length; i++) {
      matrix.fromArray(instanceMatrix.array, i * 16)
      this.boxes[i] = (this.boxes[i] ?? new Box3()).copy(this.geometryBounds).applyMatrix4(matrix)
    }
    union(this.boxes, this.bounds)
    return true
  }

  /** The mesh's own `raycast`, on the parts that the ray meets. The raycaster's `far` must be finite. */
  raycast(raycaster: Raycaster, hits: Intersection[]): void {
    const { mesh } = this
    localRay.copy(raycaster.ray).applyMatrix4(matrix.copy(mesh.matrixWorld).invert())
    raycaster.ray.at(raycaster.far, point).applyMatrix4(matrix)
    localSpan.set(point, point).expandByPoint(localRay.origin)
    if (this.instanceMatrix && hasPlainInstances(mesh)) this.raycastInstances(raycaster, hits)
    else if (this.instanceMatrix || (mesh.geometry as { boundsTree?: unknown }).boundsTree) {
      mesh.raycast(raycaster, hits)
    } else this.raycastRuns(raycaster, hits)
  }

  /** As three does it, but that tries every instance, within a sphere that it keeps when they move. */
  private raycastInstances(raycaster: Raycaster, hits: Intersection[]): void {
    const { boxes } = this
    const mesh = this.mesh as InstancedMesh
    const instance = (standIn ??= new Mesh())
    const { geometry, material } = instance
    instance.geometry = mesh.geometry
    instance.material = mesh.material
    for (let i = 0; i < boxes.length; i++) {
      if (!isMet(boxes[i])) continue
      mesh.getMatrixAt(i, matrix)
      instance.matrixWorld.multiplyMatrices(mesh.matrixWorld, matrix)
      const first = hits.length
      instance.raycast(raycaster, hits)
      for (let hit = first; hit < hits.length; hit++) hits[hit].instanceId = i
    }
    instance.geometry = geometry
    instance.material = material
  }

  private raycastRuns(raycaster: Raycaster, hits: Intersection[]): void {
    const { mesh, boxes } = this
    const { geometry } = mesh
    const { start, count } = geometry.drawRange
    try {
      for (let i = 0; i < boxes.length; i++) {
        if (!isMet(boxes[i])) continue
        const from = Math.max(start, i * RUN)
        const to = Math.min(start + count, (i + 1) * RUN)
        geometry.setDrawRange(from, to - from)
        if (to > from) mesh.raycast(raycaster, hits)
      }
    } finally {
      geometry.setDrawRange(start, count)
    }
  }
}
