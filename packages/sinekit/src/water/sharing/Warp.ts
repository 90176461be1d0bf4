import type { Texture, Vector2 } from 'three'
import { isDrawnOnGpu } from '../../pictures/imageKinds.js'
import { createDataTexture } from '../../pictures/textures.js'
import { GpuWarp, type GpuContext } from '../warp/GpuWarp.js'
import { WarpKernel } from '../warp/WarpKernel.js'
import { WarpTables } from '../warp/WarpTables.js'
import { copySampling, isSameSampling, type Sampling } from './sampling.js'
import type { WarpPlan } from './warpPlan.js'

/** What a surface wants to see. */
export interface WarpRequest {
  plan: WarpPlan
  sampling: Sampling
  amplitude: Vector2
  waves: Vector2
  position: number
}

/** One live texture, with its source and its tables. All surfaces with the same settings show it. */
export class Warp {
  readonly texture: Texture
  readonly plan: WarpPlan
  /** Absent for a warp on the CPU. */
  readonly gpu: GpuWarp | undefined = undefined
  /** How many surfaces hold it. */
  users = 0
  /** How many of them draw its present content in the frame at `claimedAt`. */
  claims = 0
  claimedAt = NaN
  private readonly tables: WarpTables
  private readonly kernel: WarpKernel | undefined = undefined
  private position = NaN
  private sourceVersion = NaN

  constructor({ plan, sampling }: WarpRequest, context: GpuContext) {
    this.plan = plan
    this.tables = new WarpTables(plan.width, plan.height, { mode: plan.mode, edges: plan.edges })
    if (plan.onGpu) this.gpu = new GpuWarp(this.tables, plan.picture, context)
    else this.kernel = new WarpKernel(this.tables)
    this.texture = this.gpu?.texture ?? createDataTexture(this.kernel!.output)
    copySampling(sampling, this.texture)
  }

  canShow({ plan, sampling }: WarpRequest): boolean {
    const own = this.plan
    return (
      plan.picture === own.picture &&
      plan.width === own.width &&
      plan.height === own.height &&
      plan.mode === own.mode &&
      plan.edges === own.edges &&
      plan.onGpu === own.onGpu &&
      !plan.texels === !own.texels &&
      isSameSampling(sampling, this.texture)
    )
  }

  /** Whether its tables need no update for `request`. Check `canShow` too. */
  shows({ position, amplitude, waves }: WarpRequest): boolean {
    return (
      position === this.position && amplitude.equals(this.tables.amplitude) && waves.equals(this.tables.waves)
    )
  }

  /** It does no work if the result would be the same. */
  show(request: WarpRequest, clock: number): void {
    const { tables, kernel, gpu } = this
    const { picture, version, texels } = request.plan
    // Nothing tells when a texture that lives on the GPU is drawn to.
    const sourceVersion = isDrawnOnGpu(picture.texture) ? clock : version
    let changed = sourceVersion !== this.sourceVersion
    this.sourceVersion = sourceVersion
    if (changed) (gpu ?? kernel!).setSource(texels!)

    if (!this.shows(request)) {
      this.position = request.position
      tables.amplitude.copy(request.amplitude)
      tables.waves.copy(request.waves)
      if (tables.update(request.position)) changed = true
    }
    if (gpu) return gpu.run(changed)
    if (changed) kernel!.warp()
    this.texture.needsUpdate = changed
  }

  dispose(): void {
    ;(this.gpu ?? this.texture).dispose()
  }
}
