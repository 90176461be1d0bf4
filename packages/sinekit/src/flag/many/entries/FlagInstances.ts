import { DataArrayTexture, FloatType, type Color, type Matrix4 } from 'three'
import { TAU, wrapCycles } from '../../../math.js'
import { MIN_ARRAY_LAYERS } from '../../../pictures/array/arrayLayout.js'
import { FLAG_ASPECT } from '../../flagOptions.js'
import { PictureKind } from '../../look/FlagUniforms.js'
import { HIDDEN_KIND, kindOf } from '../drawing/entryKinds.js'
import { EntryTree } from '../drawing/EntryTree.js'
import { MAX_FLAGS } from '../flagsOptions.js'

/** The cells that stand for no picture. */
export const NoCell = {
  PlainCloth: -1,
  /** Its picture has not arrived, so only its mast is drawn. */
  Waiting: -2,
  /** A falsy entry. */
  Skipped: -3,
} as const

/** Stands where an entry has no value of its own. Every true value is 0 or more. */
export const SHARED = -1

export const orShared = <Shared>(own: number, shared: Shared): number | Shared => (own < 0 ? shared : own)

export const toAngleSetting = (angle: number | undefined): number =>
  angle === undefined ? SHARED : TAU * wrapCycles(angle / TAU)

/**
 * Where each value lies in an entry's row of the texture. The row starts with the entry's placement, which with `pole`
 * is its mast's foot. The shaders read the rest as three texels: colour, picture and settings.
 */
export const EntryField = {
  Red: 16,
  Green: 17,
  Blue: 18,
  HasSharedColor: 19,
  Aspect: 20,
  /** Its place in the picture array, or a `NoCell`. */
  Cell: 21,
  /** A `PictureKind`. */
  Kind: 22,
  Phase: 24,
  // Each of these may be `SHARED`.
  Wind: 25,
  Hoist: 26,
  Direction: 27,
} as const

const ROW_TEXELS = 7
const ROW_LENGTH = 4 * ROW_TEXELS
/** A change uploads one layer, so they are short. WebGL 2 promises this many. */
const MAX_LAYERS = 256
const MIN_LAYER_ROWS = 16

export function createEntryTexture(capacity: number): DataArrayTexture {
  const rows = Math.max(MIN_LAYER_ROWS, Math.ceil(capacity / MAX_LAYERS))
  const layers = Math.max(MIN_ARRAY_LAYERS, Math.ceil(capacity / rows))
  const texture = new DataArrayTexture(new Float32Array(ROW_LENGTH * rows * layers), ROW_TEXELS, rows, layers)
  return Object.assign(texture, { type: FloatType, needsUpdate: true })
}

/** How many flags the texture should hold: `capacity` while that suits, and else with room to grow. */
export function capacityFor(count: number, previousCount: number, capacity: number): number {
  const suits = count <= capacity && count >= capacity / 4 - 16
  return suits ? capacity : Math.max(1, Math.min(MAX_FLAGS, Math.ceil(count * (previousCount > 0 ? 1.5 : 1))))
}

/** Every entry's values in list order, as a texture, so that each camera can draw its own choice of them. */
export class FlagInstances {
  readonly texture: DataArrayTexture
  /** For each entry, its origin and its largest scale. */
  readonly origins: Float32Array
  /** See `entryKinds.ts`. */
  readonly kinds: Uint16Array
  readonly tree: EntryTree = new EntryTree(this)
  /** For each entry, its own wind and direction, which a trail overwrites in the texture. */
  readonly ownWinds: Float32Array
  /** Grows whenever what a camera should draw may have changed. */
  version = 0
  private readonly data: Float32Array
  private isOnGpu = false

  constructor(readonly capacity: number) {
    this.texture = createEntryTexture(capacity)
    this.texture.onUpdate = () => (this.isOnGpu = true)
    this.data = this.texture.image.data as unknown as Float32Array
    this.origins = new Float32Array(4 * capacity)
    this.kinds = new Uint16Array(capacity)
    this.ownWinds = new Float32Array(2 * capacity)
    for (let i = 0; i < capacity; i++) this.setPicture(i, FLAG_ASPECT, NoCell.Skipped, PictureKind.Fallback)
  }

  get(index: number, field: number): number {
    return this.data[index * ROW_LENGTH + field]
  }

  set(index: number, field: number, value: number): void {
    const offset = index * ROW_LENGTH + field
    if (this.data[offset] === Math.fround(value)) return
    this.data[offset] = value
    this.markForUpload(index)
  }

  getMatrix(index: number, target: Matrix4): Matrix4 {
    return target.fromArray(this.data, index * ROW_LENGTH)
  }

  setMatrix(index: number, placement: Matrix4): void {
    placement.toArray(this.data, index * ROW_LENGTH)
    for (let axis = 0; axis < 3; axis++) this.origins[4 * index + axis] = placement.elements[12 + axis]
    this.origins[4 * index + 3] = placement.getMaxScaleOnAxis()
    this.markForUpload(index)
    this.classify(index)
  }

  /** Returns `undefined` for a flag that takes the shared colour. */
  getColor(index: number, target: Color): Color | undefined {
    if (this.get(index, EntryField.HasSharedColor)) return undefined
    return target.fromArray(this.data, index * ROW_LENGTH + EntryField.Red)
  }

  /** `undefined` stands for the shared colour. */
  setColor(index: number, color: Color | undefined): void {
    this.set(index, EntryField.HasSharedColor, color ? 0 : 1)
    this.set(index, EntryField.Red, color?.r ?? 1)
    this.set(index, EntryField.Green, color?.g ?? 1)
    this.set(index, EntryField.Blue, color?.b ?? 1)
  }

  getCell(index: number): number {
    return this.get(index, EntryField.Cell)
  }

  setPicture(index: number, aspect: number, cell: number, kind: number): void {
    const wasSkipped = this.getCell(index) === NoCell.Skipped
    this.set(index, EntryField.Aspect, aspect)
    this.set(index, EntryField.Cell, cell)
    this.set(index, EntryField.Kind, kind)
    if (wasSkipped !== (cell === NoCell.Skipped)) this.classify(index)
  }

  setWind(index: number, strength: number): void {
    this.ownWinds[2 * index] = strength
    this.set(index, EntryField.Wind, strength)
    this.classify(index)
  }

  setDirection(index: number, direction: number): void {
    this.ownWinds[2 * index + 1] = direction
    this.set(index, EntryField.Direction, direction)
  }

  /** Whether any of the first `count` flags has a wind of its own. */
  hasOwnWind(count: number): boolean {
    for (let i = 0; i < count; i++) if (this.ownWinds[2 * i] >= 0) return true
    return false
  }

  /** Takes the first `count` flags of `source`. */
  copy(source: FlagInstances, count: number): void {
    this.data.set(source.data.subarray(0, count * ROW_LENGTH))
    this.origins.set(source.origins.subarray(0, 4 * count))
    this.ownWinds.set(source.ownWinds.subarray(0, 2 * count))
    this.resend()
    for (let i = 0; i < count; i++) this.classify(i)
  }

  /** For when the GPU's copy is gone: an upload would otherwise send only the layers written since. */
  resend(): void {
    this.isOnGpu = false
    this.texture.clearLayerUpdates()
    this.texture.needsUpdate = true
  }

  dispose(): void {
    this.texture.dispose()
    this.resend()
  }

  private classify(index: number): void {
    const { origins } = this
    const scale = origins[4 * index + 3]
    const isFinite = Number.isFinite(
      origins[4 * index] + origins[4 * index + 1] + origins[4 * index + 2] + scale,
    )
    const isDrawn = isFinite && this.getCell(index) !== NoCell.Skipped
    this.kinds[index] = isDrawn ? kindOf(scale, this.ownWinds[2 * index]) : HIDDEN_KIND
    this.tree.markChanged(index)
    this.version++
  }

  private markForUpload(index: number): void {
    if (!this.isOnGpu) return
    this.texture.addLayerUpdate(Math.floor(index / this.texture.image.height))
    this.texture.needsUpdate = true
  }
}
