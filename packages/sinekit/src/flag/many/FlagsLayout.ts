import { Matrix4, Sphere, Vector3, type InstancedMesh } from 'three'
import { hoistMatrix, mastHeightFor, yawFor } from '../mast.js'
import type { FlagPose } from '../pose.js'
import { touch } from './instances.js'
import { Masts } from './Masts.js'

const matrix = /* @__PURE__ */ new Matrix4()
const local = /* @__PURE__ */ new Matrix4()
const size = /* @__PURE__ */ new Vector3()
const sphere = /* @__PURE__ */ new Sphere()

function write(mesh: InstancedMesh, index: number, value: Matrix4): void {
  value.toArray(mesh.instanceMatrix.array, index * 16)
  // Growing the bounds keeps one move cheap, however many flags there are.
  mesh.boundingSphere?.union(sphere.copy(mesh.geometry.boundingSphere!).applyMatrix4(value))
  mesh.boundingBox = null
}

/** Turns each entry's placement into the matrices of its flag and its mast. */
export class FlagsLayout {
  masts?: Masts
  /** The wind's, which turns flags that have a mast. */
  direction?: number
  /** With masts, the entries' own matrices. Without, those are the instance matrices. */
  private feet = new Float32Array()
  private readonly turnedFor = new Matrix4()

  constructor(
    private readonly flags: InstancedMesh,
    private readonly poseOf: (index: number) => FlagPose,
  ) {}

  /** Every flag must be stored after this. */
  prepare(pole: boolean): void {
    const { flags } = this
    const capacity = pole ? flags.instanceMatrix.count : 0
    if (this.feet.length !== capacity * 16) {
      this.masts?.removeFromParent().dispose()
      this.masts = capacity ? new Masts(capacity) : undefined
      this.feet = new Float32Array(capacity * 16)
      if (this.masts) flags.add(this.masts)
    }
    if (this.masts) this.masts.count = flags.count
    this.forgetBounds()
  }

  get(index: number, target: Matrix4): Matrix4 {
    return target.fromArray(this.placements, index * 16)
  }

  /** Takes a placement and no more. Call `refresh` afterwards. */
  store(index: number, placement: Matrix4): void {
    placement.toArray(this.placements, index * 16)
  }

  /** Call `upload` afterwards. */
  place(index: number, placement: Matrix4): void {
    const { flags, masts, direction } = this
    if (!masts) return write(flags, index, placement)
    this.store(index, placement)
    const pose = this.poseOf(index)
    const height = mastHeightFor(pose)
    const yaw =
      direction === undefined ? 0 : yawFor(local.multiplyMatrices(flags.matrixWorld, placement), direction)
    write(flags, index, hoistMatrix(height, pose.heightSpan, 1, yaw, local).premultiply(placement))
    write(masts, index, local.copy(placement).scale(size.setScalar(height)))
  }

  upload(from: number, to: number): void {
    touch(this.flags.instanceMatrix, from, to)
    if (this.masts) touch(this.masts.instanceMatrix, from, to)
  }

  /** After a change of size or of wind. */
  refresh(): void {
    this.forgetBounds()
    if (!this.masts) return
    this.turnedFor.copy(this.flags.matrixWorld)
    for (let i = 0; i < this.flags.count; i++) this.place(i, this.get(i, matrix))
    this.upload(0, this.flags.count)
  }

  /** Keeps flags downwind when the whole mesh turns. */
  followWorld(): void {
    const [now, before] = [this.flags.matrixWorld.elements, this.turnedFor.elements]
    if (this.masts && this.direction !== undefined && now.some((value, i) => i < 12 && value !== before[i]))
      this.refresh()
  }

  private get placements(): Float32Array {
    return this.masts ? this.feet : (this.flags.instanceMatrix.array as Float32Array)
  }

  private forgetBounds(): void {
    for (const mesh of [this.flags, this.masts]) if (mesh) mesh.boundingSphere = mesh.boundingBox = null
  }
}
