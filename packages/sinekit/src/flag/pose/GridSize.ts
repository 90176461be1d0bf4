import { Vector2 } from 'three'
import { onAxis, type NumberOrPair } from '../../options/optionTypes.js'
import type { FlagPose } from './FlagPose.js'
import { shapeOf } from './flagVertex.js'

const SEGMENTS_PER_WAVE = 24
const SEGMENT_STEP = 16
const MAX_DEFAULT_SEGMENTS = 512
/** A change of `waves` within one frame that is smaller than this is taken for part of a tween. */
const LARGEST_TWEEN_STEP = 1
/** A change may be seen just before its frame begins, so one frame with none proves nothing. */
const FRAMES_TO_REST = 2

function segmentsForWaves(pose: FlagPose, waves: number): number {
  const smooth = SEGMENT_STEP * Math.ceil((waves * SEGMENTS_PER_WAVE) / SEGMENT_STEP)
  return Math.min(MAX_DEFAULT_SEGMENTS, Math.max(shapeOf(pose).minSegments, smooth))
}

/** Chooses a flag's grid. The default one follows `waves`, but waits for a tween to end, so that it makes no geometry. */
export class GridSize {
  readonly segments = new Vector2(1, 1)
  /** Whether the grid has yet to catch up with `waves`. */
  waiting = false
  /** The waves that the default grid is made for. */
  private readonly waves = new Vector2()
  private readonly lastWaves = new Vector2()
  /** The frames that have begun since `waves` last changed. */
  private framesAtRest = 0
  private hasStarted = false

  /** Call once for each frame. */
  startFrame(): void {
    this.hasStarted = true
    this.framesAtRest++
  }

  update(pose: FlagPose, given: NumberOrPair | undefined): void {
    const change = this.lastWaves.manhattanDistanceTo(pose.waveCount)
    this.lastWaves.copy(pose.waveCount)
    if (change > 0) {
      this.waiting = this.hasStarted && change < 2 * LARGEST_TWEEN_STEP
      this.framesAtRest = 0
    }
    if (this.framesAtRest >= FRAMES_TO_REST || given !== undefined) this.waiting = false
    if (!this.waiting) this.waves.copy(pose.waveCount)

    if (given !== undefined) return void this.segments.set(onAxis(given, 0), onAxis(given, 1))
    const fromPin = segmentsForWaves(pose, this.waves.x)
    const alongPin = segmentsForWaves(pose, this.waves.y)
    if (pose.outward.y === 0) this.segments.set(fromPin, alongPin)
    else this.segments.set(alongPin, fromPin)
  }
}
