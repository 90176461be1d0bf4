import type { AnyRenderer } from '../../materials/renderers.js'
import type { OptionSource } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { Cycle, Playhead } from '../../time/Playhead.js'
import type { LiquidValues } from '../waterOptions.js'

/** A cycle of flow is two tiles, after which every mode repeats. */
export const TILES_PER_FLOW_CYCLE = 2

const WARP = 0
const FLOW_X = 1
const FLOW_Y = 2

/** The clocks that run on each renderer. */
const clocksByRenderer = new WeakMap<AnyRenderer, Set<LiquidClock>>()

/** The time of one liquid: its warp's cycle, and those of its flow. */
export class LiquidClock {
  private readonly playhead: Playhead
  private readonly cycles = [new Cycle(), new Cycle(), new Cycle()]
  private readonly values: LiquidValues
  private others: Set<LiquidClock> | undefined = undefined

  constructor(options: OptionSource<LiquidValues>) {
    this.values = options.values
    this.playhead = new Playhead(options)
  }

  get seconds(): number {
    return this.playhead.seconds
  }

  get warpPosition(): number {
    return this.cycles[WARP].position(this.playhead, this.values.speed, this.values.phase)
  }

  /** How far the picture has slid along x (axis 0) or y (axis 1), in tiles. */
  getFlow(axis: number): number {
    if (this.values.edges === 'clamp') return 0
    const cycle = FLOW_X + axis
    return this.cycles[cycle].position(this.playhead, this.speedOf(cycle), 0) * TILES_PER_FLOW_CYCLE
  }

  followOptions(): void {
    this.playhead.follow(this.values.time, this.values.paused)
  }

  /** Returns true while it needs further frames. */
  advance(frame: Frame): boolean {
    const { playhead, cycles } = this
    const moving = this.speedOf(WARP) !== 0 || this.speedOf(FLOW_X) !== 0 || this.speedOf(FLOW_Y) !== 0
    playhead.advance(frame, moving)
    for (let i = 0; i < cycles.length; i++) cycles[i].advance(playhead, this.speedOf(i))
    if (!this.others) this.join(frame)
    return moving && playhead.running
  }

  /** Its next frame puts it back in step with the other clocks. */
  leave(): void {
    this.others?.delete(this)
    this.others = undefined
  }

  private speedOf(cycle: number): number {
    const { speed, flow, edges } = this.values
    if (cycle === WARP) return speed
    // A picture that does not tile would slide out of sight.
    return edges === 'clamp' ? 0 : (flow?.[cycle - FLOW_X] ?? 0) / TILES_PER_FLOW_CYCLE
  }

  /** A new surface starts in step with others of the same speed, so that they can share a warp. */
  private join(frame: Frame): void {
    const others = clocksByRenderer.get(frame.renderer) ?? new Set()
    clocksByRenderer.set(frame.renderer, others)
    // A surface that has been paused keeps its own position.
    const hasStrayed = this.playhead.pausedFrames > Number(this.values.paused)
    if (this.values.time === undefined && !hasStrayed) {
      this.cycles.forEach((cycle, index) => this.followLeader(cycle, index, others, frame))
    }
    this.others = others.add(this)
  }

  private followLeader(cycle: Cycle, index: number, others: Set<LiquidClock>, frame: Frame): void {
    const speed = this.speedOf(index)
    let leader: LiquidClock | undefined
    for (const other of others) {
      if (other.values.time !== undefined || other.speedOf(index) !== speed) continue
      if (!leader || other.playhead.pausedFrames < leader.playhead.pausedFrames) leader = other
      if (leader.playhead.pausedFrames === 0) break
    }
    if (!leader) return
    cycle.copy(leader.cycles[index])
    // The leader may not have had this frame yet, so go on from where it will be.
    if (leader.playhead.clock === frame.seconds || this.values.paused) return
    cycle.turn(leader.playhead.stepTo(frame) * speed)
  }
}
