import { InstancedBufferAttribute, type BufferGeometry, type Color, type Matrix4 } from 'three'
import { TAU, wrapCycles } from '../../../math.js'
import type { RendererAdapter } from '../../../materials/RendererAdapter.js'
import { FLAG_ASPECT } from '../../flagOptions.js'
import { PictureKind } from '../../look/FlagUniforms.js'
import { MAX_FLAGS } from '../flagsOptions.js'
import { markForUpload } from './markForUpload.js'

/** The cells that stand for no picture. */
export const NoCell = {
  PlainCloth: -1,
  /** Its picture has not arrived, so only its mast is drawn. */
  Waiting: -2,
  /** A falsy entry, or room to spare. */
  Skipped: -3,
} as const

/** Stands where an entry has no value of its own. Every true value is 0 or more. */
export const SHARED = -1

/** A longer list is culled in clusters. One up to this length is drawn whole, in list order. */
export const MAX_UNCULLED = 10_000
export const CLUSTER_SIZE = 128

export const orShared = <Shared>(own: number, shared: Shared): number | Shared => (own < 0 ? shared : own)

export const toAngleSetting = (angle: number | undefined): number =>
  angle === undefined ? SHARED : TAU * wrapCycles(angle / TAU)

const createAttribute = (capacity: number, itemSize: number): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(capacity * itemSize), itemSize)

/** Writes one component, and has it uploaded if that changes it. Returns whether it does. */
function write(attribute: InstancedBufferAttribute, slot: number, component: number, value: number): boolean {
  const offset = slot * attribute.itemSize + component
  if (attribute.array[offset] === Math.fround(value)) return false
  attribute.array[offset] = value
  markForUpload(attribute, slot)
  return true
}

function swapRuns(array: { [index: number]: number }, a: number, b: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const kept = array[a + i]
    array[a + i] = array[b + i]
    array[b + i] = kept
  }
}

/** How many flags the buffers should hold: `capacity` while that suits, and else with room to grow. */
export function capacityFor(count: number, previousCount: number, capacity: number): number {
  const suits = count <= capacity && count >= capacity / 4 - 16
  if (suits) return capacity
  // A short list that has never changed gets no room, as new buffers for it cost little.
  const growth = previousCount > 0 ? 1.5 : count > MAX_UNCULLED ? 1.1 : 1
  const wanted = Math.max(1, Math.min(MAX_FLAGS, Math.ceil(count * growth)))
  return wanted > MAX_UNCULLED ? Math.ceil(wanted / CLUSTER_SIZE) * CLUSTER_SIZE : wanted
}

/**
 * The buffers that have an item for each flag. An `index` is a place in the list, and a `slot` a place in the buffers.
 * The two are the same until culling reorders the buffers.
 */
export class FlagInstances {
  /** Each entry's own placement. With `pole`, that is its mast's foot, and the shader hoists the flag. */
  readonly matrix: InstancedBufferAttribute
  readonly color: InstancedBufferAttribute
  /** The picture's aspect (x), its cell or a `NoCell` (y), its `PictureKind` (z), and 1 for the shared colour (w). */
  readonly picture: InstancedBufferAttribute
  /** The phase (x). Then the wind (y), the hoist (z) and the direction (w), each of which may be `SHARED`. */
  readonly settings: InstancedBufferAttribute
  /** By index, the entry's own wind (x) and direction (y), which a trail overwrites in `settings`. Not uploaded. */
  readonly ownWinds: InstancedBufferAttribute
  /** Called when the flag in a slot moves, appears or goes. */
  onMove: ((slot: number) => void) | undefined = undefined
  private readonly uploaded: InstancedBufferAttribute[]
  private readonly slotsByIndex: Uint32Array
  private readonly indicesBySlot: Uint32Array
  private hasBeenDrawn = false

  constructor(
    private readonly adapter: RendererAdapter,
    readonly capacity: number,
  ) {
    this.matrix = adapter.createInstanceMatrix(capacity)
    this.color = createAttribute(capacity, 3)
    this.picture = createAttribute(capacity, 4)
    this.settings = createAttribute(capacity, 4)
    this.ownWinds = createAttribute(capacity, 2)
    this.uploaded = [this.matrix, this.color, this.picture, this.settings]
    this.slotsByIndex = this.getListOrder()
    this.indicesBySlot = this.getListOrder()
    for (let slot = 0; slot < capacity; slot++) {
      this.picture.setXYZ(slot, FLAG_ASPECT, NoCell.Skipped, PictureKind.Fallback)
    }
    // three keeps the ranges when it fills a new buffer, and would upload them again with the next change.
    for (const attribute of this.uploaded) attribute.onUpload(() => attribute.clearUpdateRanges())
  }

  /** Call before a draw. It stands in for `onUpload`, which `WebGPURenderer` never calls. */
  beforeDraw(): void {
    if (this.hasBeenDrawn) return
    this.hasBeenDrawn = true
    if (this.adapter.isWebGPU) for (const attribute of this.uploaded) attribute.clearUpdateRanges()
  }

  slotOf(index: number): number {
    return this.slotsByIndex[index]
  }

  indexAt(slot: number): number {
    return this.indicesBySlot[slot]
  }

  getMatrix(index: number, target: Matrix4): Matrix4 {
    return target.fromArray(this.matrix.array, this.slotOf(index) * 16)
  }

  setMatrix(index: number, placement: Matrix4): void {
    const slot = this.slotOf(index)
    placement.toArray(this.matrix.array, slot * 16)
    markForUpload(this.matrix, slot)
    this.onMove?.(slot)
  }

  /** Returns `undefined` for a flag that takes the shared colour. */
  getColor(index: number, target: Color): Color | undefined {
    const slot = this.slotOf(index)
    return this.picture.getW(slot) === 0 ? target.fromBufferAttribute(this.color, slot) : undefined
  }

  /** `undefined` stands for the shared colour. */
  setColor(index: number, color: Color | undefined): void {
    const slot = this.slotOf(index)
    write(this.picture, slot, 3, color ? 0 : 1)
    write(this.color, slot, 0, color?.r ?? 1)
    write(this.color, slot, 1, color?.g ?? 1)
    write(this.color, slot, 2, color?.b ?? 1)
  }

  getCell(index: number): number {
    return this.picture.getY(this.slotOf(index))
  }

  setPicture(index: number, aspect: number, cell: number, kind: number): void {
    const slot = this.slotOf(index)
    if ((cell === NoCell.Skipped) !== (this.picture.getY(slot) === NoCell.Skipped)) this.onMove?.(slot)
    write(this.picture, slot, 0, aspect)
    write(this.picture, slot, 1, cell)
    write(this.picture, slot, 2, kind)
  }

  setPhase(index: number, phase: number): void {
    write(this.settings, this.slotOf(index), 0, phase)
  }

  setHoist(index: number, hoist: number): void {
    write(this.settings, this.slotOf(index), 2, hoist)
  }

  setWind(index: number, level: number): void {
    this.ownWinds.setX(index, level)
    write(this.settings, this.slotOf(index), 1, level)
  }

  setDirection(index: number, direction: number): void {
    this.ownWinds.setY(index, direction)
    write(this.settings, this.slotOf(index), 3, direction)
  }

  /** Sets the wind that the shader gets, and leaves the entry's own. */
  setFeltWind(index: number, level: number, direction: number): void {
    write(this.settings, this.slotOf(index), 1, level)
    write(this.settings, this.slotOf(index), 3, direction)
  }

  /** Whether any of the first `count` flags has a wind of its own. */
  hasOwnWind(count: number): boolean {
    for (let i = 0; i < count; i++) if (this.ownWinds.getX(i) >= 0) return true
    return false
  }

  /** Takes the first `count` flags of `source`. */
  copy(source: FlagInstances, count: number): void {
    this.uploaded.forEach((attribute, i) => {
      const { array, itemSize } = attribute
      const sourceArray = source.uploaded[i].array
      for (let index = 0; index < count; index++) {
        const to = this.slotOf(index) * itemSize
        const from = source.slotOf(index) * itemSize
        for (let j = 0; j < itemSize; j++) array[to + j] = sourceArray[from + j]
      }
      markForUpload(attribute, 0, this.capacity)
    })
    this.ownWinds.array.set(source.ownWinds.array.subarray(0, count * 2))
    for (let index = 0; index < count; index++) this.onMove?.(this.slotOf(index))
  }

  /** Every index, in ascending order. */
  getListOrder(): Uint32Array {
    return new Uint32Array(this.capacity).map((_, index) => index)
  }

  /** @param order The index of the flag that each slot is to hold. */
  reorder(order: Uint32Array): void {
    for (const attribute of this.uploaded) {
      const { array, itemSize } = attribute
      const before = array.slice()
      for (let slot = 0; slot < order.length; slot++) {
        const from = this.slotOf(order[slot]) * itemSize
        for (let j = 0; j < itemSize; j++) array[slot * itemSize + j] = before[from + j]
      }
      markForUpload(attribute, 0, this.capacity)
    }
    this.indicesBySlot.set(order)
    this.mapSlots(0, this.capacity)
  }

  /** Exchanges the `count` flags from slot `a` on with those from slot `b` on. */
  swap(a: number, b: number, count: number): void {
    for (const attribute of this.uploaded) {
      const { array, itemSize } = attribute
      swapRuns(array, a * itemSize, b * itemSize, count * itemSize)
      markForUpload(attribute, a, a + count)
      markForUpload(attribute, b, b + count)
    }
    swapRuns(this.indicesBySlot, a, b, count)
    this.mapSlots(a, a + count)
    this.mapSlots(b, b + count)
  }

  attachTo(geometry: BufferGeometry): void {
    geometry.setAttribute('flagColor', this.color)
    geometry.setAttribute('flagPicture', this.picture)
    geometry.setAttribute('flagSettings', this.settings)
    this.adapter.attachInstanceMatrix(geometry, this.matrix)
  }

  private mapSlots(from: number, to: number): void {
    for (let slot = from; slot < to; slot++) this.slotsByIndex[this.indicesBySlot[slot]] = slot
  }
}
