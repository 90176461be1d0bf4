import { InstancedBufferAttribute, type BufferGeometry } from 'three'
import { TAU, wrapCycles } from '../../shared/math.js'
import type { RendererAdapter } from '../../shared/RendererAdapter.js'
import { MAX_FLAGS } from './flagsOptions.js'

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

const createAttribute = (capacity: number, itemSize: number): InstancedBufferAttribute =>
  new InstancedBufferAttribute(new Float32Array(capacity * itemSize), itemSize)

/** Has instances `from` up to `to` uploaded, as one range together with any that are already waiting. */
export function markForUpload(attribute: InstancedBufferAttribute, from: number, to: number): void {
  const [waiting] = attribute.updateRanges
  const start = Math.min(from * attribute.itemSize, waiting?.start ?? Infinity)
  const end = Math.max(to * attribute.itemSize, waiting ? waiting.start + waiting.count : 0)
  if (end === start) return
  attribute.clearUpdateRanges()
  attribute.addUpdateRange(start, end - start)
  attribute.needsUpdate = true
}

/** How many flags the buffers should hold: `capacity` while that suits, and with room to spare once a list changes. */
export function capacityFor(count: number, previousCount: number, capacity: number): number {
  const suits = count <= capacity && count >= capacity / 4 - 16
  if (suits) return capacity
  return Math.max(1, Math.min(MAX_FLAGS, previousCount > 0 ? Math.ceil(count * 1.5) : count))
}

/** The buffers that have an item for each flag. */
export class FlagInstances {
  /** Each entry's own placement. With `pole`, that is its mast's foot, and the shader hoists the flag. */
  readonly matrix: InstancedBufferAttribute
  readonly color: InstancedBufferAttribute
  /** The picture's aspect (x), its cell or a `NoCell` (y), its `PictureKind` (z), and 1 for the shared colour (w). */
  readonly picture: InstancedBufferAttribute
  /** The phase (x). Then the wind (y), the hoist (z) and the direction (w), each of which may be `SHARED`. */
  readonly settings: InstancedBufferAttribute
  /** The entry's own wind (x) and direction (y), which a trail overwrites in `settings`. It stays on the CPU. */
  readonly ownWinds: InstancedBufferAttribute

  constructor(
    private readonly adapter: RendererAdapter,
    readonly capacity: number,
  ) {
    this.matrix = adapter.createInstanceMatrix(capacity)
    this.color = createAttribute(capacity, 3)
    this.picture = createAttribute(capacity, 4)
    this.settings = createAttribute(capacity, 4)
    this.ownWinds = createAttribute(capacity, 2)
  }

  setWind(index: number, level: number, direction: number): void {
    this.ownWinds.setXY(index, level, direction)
    this.settings.setY(index, level).setW(index, direction)
  }

  attachTo(geometry: BufferGeometry): void {
    geometry.setAttribute('flagColor', this.color)
    geometry.setAttribute('flagPicture', this.picture)
    geometry.setAttribute('flagSettings', this.settings)
    this.adapter.attachInstanceMatrix(geometry, this.matrix)
  }
}
