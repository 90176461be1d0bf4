import { DataTexture, IntType, RGBAIntegerFormat } from 'three'
import { MAX_AMPLITUDE } from './underwaterOptions.js'

/** Entries wrap into rows of this many, because a frame may be as wide as a texture can be. */
export const TABLE_WIDTH = 256

/** The warp is defined on a frame of this many rows, and scaled to any other. */
const ROWS = 200
const STEPS_PER_CYCLE = 128
/** The 1996 value. With `Math.PI`, some shifts would differ by a pixel. */
const PI = 3.14159

const CHANNELS = 4
const SHIFT = 0
const SOURCE_X = 1
const SOURCE_Y = 2

export function createTableTexture(rows = 1): DataTexture {
  const entries = new Int32Array(TABLE_WIDTH * rows * CHANNELS)
  const texture = new DataTexture(entries, TABLE_WIDTH, rows, RGBAIntegerFormat, IntType)
  texture.needsUpdate = true
  return texture
}

/**
 * Every sine and division of the warp, worked out in double precision, so that all GPUs read the same pixels.
 * Entry `i` holds the shift of row or column `i` in r, and the source of a shifted x or y of `i` in g and b.
 */
export class UnderwaterTable {
  texture = createTableTexture()
  private width = 0
  private height = 0
  private amplitude = 0
  private position = 0

  /** @param position In cycles. */
  update(width: number, height: number, amplitude: number, position: number): void {
    const isResized = width !== this.width || height !== this.height
    const isRescaled = isResized || amplitude !== this.amplitude
    if (!isRescaled && position === this.position) return
    this.width = width
    this.height = height
    this.amplitude = amplitude
    this.position = position

    if (isResized) this.resize()
    if (isRescaled) this.fillSources()
    this.fillShifts()
    this.texture.needsUpdate = true
  }

  dispose(): void {
    this.texture.dispose()
  }

  private get entries(): Int32Array {
    return this.texture.image.data as Int32Array
  }

  /** The amplitude in pixels. Shifts run from 0 to twice this. */
  private get reach(): number {
    return (this.amplitude * this.height) / ROWS
  }

  /** It leaves room for any amplitude, so that a tween makes no texture. */
  private resize(): void {
    const length = Math.max(this.width, this.height) + (2 * MAX_AMPLITUDE * this.height) / ROWS
    const rows = Math.ceil(length / TABLE_WIDTH)
    if (rows === this.texture.image.height) return
    this.texture.dispose()
    this.texture = createTableTexture(rows)
  }

  /** Squeezes shifted coordinates back into the frame, so that no read leaves it. */
  private fillSources(): void {
    const { entries, width, height, reach } = this
    for (let i = 0; i < entries.length / CHANNELS; i++) {
      entries[i * CHANNELS + SOURCE_X] = Math.floor((i * width) / (width + 2 * reach))
      entries[i * CHANNELS + SOURCE_Y] = Math.floor((i * height) / (height + 2 * reach))
    }
  }

  private fillShifts(): void {
    const { entries, width, height, reach, position } = this
    for (let i = 0; i < Math.max(width, height); i++) {
      const step = STEPS_PER_CYCLE * position + (i * ROWS) / height
      entries[i * CHANNELS + SHIFT] = Math.floor(reach + reach * Math.sin((step * PI * 2) / STEPS_PER_CYCLE))
    }
  }
}
