import { Box3, Matrix4, Vector3, type InstancedMesh, type Mesh, type Object3D } from 'three'
import type { WavingFlagsMesh } from '../flag/many/WavingFlagsMesh.js'
import { mastHeightFor } from '../flag/pole/hoist.js'
import { getMastBounds } from '../flag/pole/mastRings.js'
import { poleOf } from '../flag/pole/Pole.js'
import { InstancePoses } from '../flag/many/InstancePoses.js'
import { versionOf } from '../materials/attributes.js'
import {
  describeFlag,
  getDrawnOutline,
  getFlagOutline,
  getListOutline,
  isSimulated,
  MAX_MOMENTS,
  type Flag,
} from './flagOutline.js'

/** All flags together are posed about this often. Where they are more, their bounds stand in. */
const MAX_POSES = 200
/** A mesh with more vertices is taken as its box. */
const MAX_VERTICES = 1000

const isList = (object: Object3D): object is WavingFlagsMesh => 'state' in object && 'instances' in object
const isFlag = (object: Object3D): object is Flag => 'state' in object && 'getPointAt' in object
/** A list's masts and finer levels, which are measured with the list. */
const isListPart = (object: Object3D): boolean => 'surface' in object && !('options' in object)

function cornersOf(box: Box3, matrix = new Matrix4()): Vector3[] {
  if (box.isEmpty()) return []
  const { min, max } = box
  return Array.from({ length: 8 }, (_, i) =>
    new Vector3(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z).applyMatrix4(matrix),
  )
}

function getMastsOutline(list: WavingFlagsMesh): Vector3[] {
  const poses = new InstancePoses(list, list.state)
  return Array.from({ length: list.pole && list.mount !== 'none' ? list.count : 0 }, (_, i) => {
    if (poses.isSkipped(i)) return []
    const { widthSpan, heightSpan } = poses.getPose(i)
    const placement = poses.getPlacement(i, new Matrix4()).premultiply(list.matrixWorld)
    return cornersOf(getMastBounds(mastHeightFor(widthSpan, heightSpan), new Box3()), placement)
  }).flat()
}

/** Points in the world that hold a mesh. A flag is read at this many `moments`, or with none taken as its box. */
function measure(mesh: Mesh, moments: number): Vector3[] {
  if (moments > 0 && isFlag(mesh)) return getFlagOutline(mesh, moments)
  if (moments > 0 && isList(mesh)) return [...getListOutline(mesh, moments), ...getMastsOutline(mesh)]
  // Instances, skins and flags have a box of their own, and so do wide lines and text, on their geometry.
  const { geometry, matrixWorld } = mesh
  const { position } = geometry.attributes
  const hasPlainVertices = !('boundingBox' in mesh || 'isInstancedBufferGeometry' in geometry)
  if (hasPlainVertices && position?.count <= MAX_VERTICES) {
    return Array.from({ length: position.count }, (_, i) =>
      new Vector3().fromBufferAttribute(position, i).applyMatrix4(matrixWorld),
    )
  }
  const owner = 'boundingBox' in mesh ? (mesh as InstancedMesh) : geometry
  if (!owner.boundingBox || 'isInstancedMesh' in owner) owner.computeBoundingBox()
  return cornersOf(owner.boundingBox!, matrixWorld)
}

/** What changes the points of a mesh, besides its place. */
function describe(mesh: Mesh): unknown[] {
  if (isFlag(mesh)) return describeFlag(mesh)
  if (isList(mesh)) {
    const { count, flags, pole, hoist, direction } = mesh
    return [...describeFlag(mesh), count, flags, pole, hoist, direction, mesh.boundingSphere?.radius]
  }
  const { geometry, count } = mesh as InstancedMesh
  const { position } = geometry.attributes
  return [geometry, position && versionOf(position), count, geometry.boundingBox?.max.x]
}

/** One mesh's share of an outline. */
class Part {
  /** In the world. */
  points: Vector3[] = []
  /** Whether it has moved in the last `update`. */
  isMoving = false
  private description: unknown[] = []
  private readonly place = new Matrix4()
  /** In its own space, as it was before it began to move. */
  private localPoints: Vector3[] = []
  private readonly swept = new Box3()

  /** Returns true if `points` have changed. */
  update(mesh: Mesh, moments: number): boolean {
    const description = [moments, ...describe(mesh)]
    // A gust may turn a flag on its pole, which its outline allows for.
    const { matrixWorld } = (isFlag(mesh) && poleOf(mesh)) || mesh
    const wasMoving = this.isMoving
    this.isMoving = this.description.length > 0 && !matrixWorld.equals(this.place)
    const isReshaped = description.some((value, i) => !Object.is(value, this.description[i]))
    this.description = description
    this.place.copy(matrixWorld)

    if (isReshaped || (this.isMoving && !wasMoving)) {
      this.points = measure(mesh, moments).filter((point) => Number.isFinite(point.lengthSq()))
      const toLocal = matrixWorld.clone().invert()
      this.localPoints = this.points.map((point) => point.clone().applyMatrix4(toLocal))
      this.swept.setFromPoints(this.points)
      return true
    }
    if (!this.isMoving) return false
    // What keeps moving is given room for all its way, so that the view comes to rest.
    const point = new Vector3()
    for (const local of this.localPoints)
      this.swept.expandByPoint(point.copy(local).applyMatrix4(matrixWorld))
    this.points = cornersOf(this.swept)
    return true
  }
}

/** Points in the world that hold all that is visible under an object, over its whole motion. */
export class Outline {
  points: Vector3[] = []
  /** Where cloth whose motion cannot be foreseen is now. */
  strayPoints: Vector3[] = []
  private readonly parts = new WeakMap<Mesh, Part>()
  private meshes: Mesh[] = []

  /** Call once a frame. Returns true if `points` have changed. */
  update(root: Object3D): boolean {
    const meshes: Mesh[] = []
    let flagCount = 0
    root.updateWorldMatrix(true, true)
    root.traverseVisible((object) => {
      if (!('geometry' in object) || isListPart(object)) return
      meshes.push(object as Mesh)
      flagCount += isList(object) ? object.count : Number(isFlag(object))
    })

    const moments = Math.min(MAX_MOMENTS, Math.floor(MAX_POSES / Math.max(1, flagCount)))
    let hasChanged = meshes.length !== this.meshes.length || meshes.some((mesh, i) => mesh !== this.meshes[i])
    this.meshes = meshes
    this.strayPoints = []
    for (const mesh of meshes) {
      const part = this.parts.get(mesh) ?? new Part()
      this.parts.set(mesh, part)
      hasChanged = part.update(mesh, moments) || hasChanged
      if (moments > 0 && isFlag(mesh) && (isSimulated(mesh) || part.isMoving))
        this.strayPoints.push(...getDrawnOutline(mesh).filter((point) => Number.isFinite(point.lengthSq())))
    }
    if (hasChanged) this.points = meshes.flatMap((mesh) => this.parts.get(mesh)!.points)
    return hasChanged
  }
}
