import { Frustum, Matrix4, Vector3, type Camera, type Vector2 } from 'three'
import { strideFor } from '../../detail/stride.js'
import type { View } from '../../detail/View.js'
import { isPinned } from '../../pose/FlagPose.js'
import { type FlagInstances, NoCell, orShared } from '../entries/FlagInstances.js'
import type { FlagsUniforms } from '../FlagsUniforms.js'
import { DrawTable } from './DrawTable.js'

/** The cells of one patch. A flag is drawn as so many patches as its size calls for, so all fit one draw call. */
export const PATCH_SEGMENTS = { x: 8, y: 4 } as const

/** What a list has to draw in this frame. */
export interface ListState {
  instances: FlagInstances
  count: number
  matrixWorld: Matrix4
  uniforms: FlagsUniforms
  /** How far any flag or mast reaches from its placement, before that scales it. */
  reach: number
  /** The longest side of any flag, likewise. */
  length: number
  /** The cells of a flag in full detail. Absent where its geometry or its `segments` are given. */
  segments: Vector2 | undefined
  /** Whether every entry is drawn, in list order. */
  keepsOrder: boolean
  isTransparent: boolean
  hasMasts: boolean
}

const frustum = new Frustum()
const meshToClip = new Matrix4()
const meshToView = new Matrix4()
const center = new Vector3()
/** The entries that are drawn, and by entry, their depths and strides. */
let chosen = new Uint32Array()
let depths = new Float32Array()
let strides = new Uint8Array()

/** Writes the entries whose spheres meet `frustum` to `chosen`, and returns their number. It runs for every entry. */
function cull({ instances, count, reach }: ListState): number {
  const { origins } = instances
  const { planes } = frustum
  // The two side planes turn most entries away, and are quickest to read from local variables.
  const { x: rightX, y: rightY, z: rightZ } = planes[0].normal
  const { x: leftX, y: leftY, z: leftZ } = planes[1].normal
  const [right, left] = [planes[0].constant, planes[1].constant]
  let found = 0
  for (let i = 0, at = 0; i < count; i++, at += 4) {
    const x = origins[at]
    const y = origins[at + 1]
    const z = origins[at + 2]
    const radius = reach * origins[at + 3]
    const distance = Math.min(
      rightX * x + rightY * y + rightZ * z + right,
      leftX * x + leftY * y + leftZ * z + left,
    )
    if (!(distance > -radius)) continue
    let plane = 2
    while (plane < 6 && planes[plane].distanceToPoint(center.set(x, y, z)) > -radius) plane++
    if (plane === 6 && instances.getCell(i) !== NoCell.Skipped) chosen[found++] = i
  }
  return found
}

const patchesFor = (segments: number, stride: number, patchSegments: number): number =>
  Math.ceil(segments / stride / patchSegments)

/** What one camera draws of a list: the entries in its view, each in the detail of its size, far ones first if they blend. */
export class DrawList {
  readonly flags = new DrawTable()
  readonly masts = new DrawTable()
  /** The most pixels that any flag's longer side spans. */
  largestPixels = 0
  /** The frames since it was last drawn. */
  idleFrames = 0
  /** All that it was last made from. */
  private inputs: unknown[] = []

  update(list: ListState, camera: Camera, view: View): void {
    this.idleFrames = 0
    meshToClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(list.matrixWorld)
    meshToView.multiplyMatrices((view.camera ?? camera).matrixWorldInverse, list.matrixWorld)
    if (!this.hasNewInputs(list, view)) return

    if (chosen.length < list.count) {
      chosen = new Uint32Array(list.count)
      depths = new Float32Array(list.count)
      strides = new Uint8Array(list.count)
    }
    frustum.setFromProjectionMatrix(meshToClip, camera.coordinateSystem, camera.reversedDepth)
    // An ArrayCamera has a frustum for each eye.
    const drawsAll = list.keepsOrder || 'isArrayCamera' in camera
    if (drawsAll) for (let i = 0; i < list.count; i++) chosen[i] = i
    const entries = chosen.subarray(0, drawsAll ? list.count : cull(list))
    this.measure(list, entries, view)
    if (list.isTransparent && !list.keepsOrder) entries.sort((a, b) => depths[b] - depths[a] || a - b)
    this.fillFlags(list, entries)
    if (list.hasMasts) this.fillMasts(entries)
    else this.masts.texture.dispose()
  }

  dispose(): void {
    this.flags.texture.dispose()
    this.masts.texture.dispose()
  }

  private hasNewInputs(list: ListState, view: View): boolean {
    const { instances, count, reach, length, segments, keepsOrder, isTransparent, hasMasts } = list
    const zoom = view.camera?.projectionMatrix.elements[5]
    const sizes = [view.height, zoom, reach, length, segments?.x, segments?.y, list.uniforms.windStrength]
    const inputs = [
      ...meshToClip.elements,
      ...meshToView.elements,
      ...sizes,
      instances,
      instances.version,
      count,
      keepsOrder,
      isTransparent,
      hasMasts,
    ]
    const isNew = inputs.some((input, i) => input !== this.inputs[i])
    this.inputs = inputs
    return isNew
  }

  private measure({ instances, uniforms, reach, length }: ListState, entries: Uint32Array, view: View): void {
    const { origins, ownWinds } = instances
    const meshScale = meshToView.getMaxScaleOnAxis()
    const hasPin = isPinned(uniforms)
    this.largestPixels = 0
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]
      const scale = meshScale * origins[4 * entry + 3]
      center.fromArray(origins, 4 * entry).applyMatrix4(meshToView)
      const pixels = length * scale * view.getPixelsPerWorldUnit(center, reach * scale)
      const windLevel = orShared(ownWinds[2 * entry], uniforms.windStrength)
      depths[entry] = -center.z
      strides[entry] = strideFor(uniforms, pixels, hasPin && windLevel >= 0 ? windLevel : undefined)
      if (pixels > this.largestPixels) this.largestPixels = pixels
    }
  }

  private fillFlags({ segments }: ListState, entries: Uint32Array): void {
    const columnsOf = (entry: number): number =>
      segments ? patchesFor(segments.x, strides[entry], PATCH_SEGMENTS.x) : 1
    const rowsOf = (entry: number): number =>
      segments ? patchesFor(segments.y, strides[entry], PATCH_SEGMENTS.y) : 1
    this.flags.resize(entries.reduce((sum, entry) => sum + columnsOf(entry) * rowsOf(entry), 0))
    for (let i = 0, instance = 0; i < entries.length; i++) {
      const columns = columnsOf(entries[i])
      const rows = rowsOf(entries[i])
      for (let patch = 0; patch < columns * rows; patch++)
        this.flags.set(instance++, entries[i], patch, columns, rows)
    }
    this.flags.finish()
  }

  private fillMasts(entries: Uint32Array): void {
    this.masts.resize(entries.length)
    for (let i = 0; i < entries.length; i++) this.masts.set(i, entries[i], 0, 1, 1)
    this.masts.finish()
  }
}
