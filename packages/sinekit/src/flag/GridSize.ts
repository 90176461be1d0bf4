import { Vector2 } from 'three'
import { onAxis, type NumberOrPair } from '../shared/optionTypes.js'
import type { FlagPose } from './FlagPose.js'
import { shapeOf } from './flagVertex.js'

const SEGMENTS_PER_WAVE = 24
const SEGMENT_STEP = 16
const MAX_DEFAULT_SEGMENTS = 512
/** A change of `waves` within one frame that is smaller than this is taken for part of a tween. */
const LARGEST_TWEEN_STEP = 1

function segmentsForWaves(pose: FlagPose, waves: number): number {
  const smooth = SEGMENT_STEP * Math.ceil((waves * SEGMENTS_PER_WAVE) / SEGMENT_STEP)
  return Math.min(MAX_DEFAULT_SEGMENTS, Math.max(shapeOf(pose).minSegments, smooth))
}

/** Chooses a flag's grid. The default one follows `waves`, but waits for a tween to end, so that it makes no geometry. */
export class GridSize {
  readonly segments = new Vector2(1, 1)
  /** The waves that the default grid is made for. */
  private readonly waves = new Vector2()
  private readonly wavesLastFrame = new Vector2(NaN, NaN)
  private readonly wavesThisFrame = new Vector2(NaN, NaN)

  /** Whether the grid has yet to catch up with `waves`. */
  get waiting(): boolean {
    return !this.waves.equals(this.wavesThisFrame)
  }

  /** Call before `update`, once for each frame. */
  startFrame(): void {
    this.wavesLastFrame.copy(this.wavesThisFrame)
  }

  update(pose: FlagPose, given: NumberOrPair | undefined): void {
    const change = this.wavesThisFrame.copy(pose.waveCount).manhattanDistanceTo(this.wavesLastFrame)
    const isTweening = change > 0 && change < 2 * LARGEST_TWEEN_STEP
    if (!isTweening || given !== undefined) this.waves.copy(pose.waveCount)

    if (given !== undefined) return void this.segments.set(onAxis(given, 0), onAxis(given, 1))
    const fromPin = segmentsForWaves(pose, this.waves.x)
    const alongPin = segmentsForWaves(pose, this.waves.y)
    if (pose.outward.y === 0) this.segments.set(fromPin, alongPin)
    else this.segments.set(alongPin, fromPin)
  }
}
