import type { Texture, Vector2 } from 'three'
import { copySampling, isSameSampling, type Sampling } from './sampling.js'
import { CpuBackend } from '../warp/CpuBackend.js'
import { GpuBackend, type GpuContext } from '../warp/GpuBackend.js'
import type { WarpBackend } from '../warp/WarpBackend.js'
import type { WaterEdges, WaterMode } from '../warp/warpOptions.js'
import { WarpTables } from '../warp/WarpTables.js'
import type { WarpSource } from './WarpSource.js'

/** What a surface wants to see. */
export interface WarpRequest {
  // These five are fixed when a warp is made.
  source: WarpSource
  mode: WaterMode
  edges: WaterEdges
  onGpu: boolean
  sampling: Sampling
  // These three can change.
  amplitude: Vector2
  waves: Vector2
  position: number
}

/** One live texture, shown by all surfaces with the same settings. */
export class SharedWarp {
  readonly source: WarpSource
  readonly backend: WarpBackend
  /** How many surfaces hold it. */
  users = 0
  /** How many of them draw its present content in the frame at `claimedAt`. */
  claims = 0
  claimedAt = NaN
  private readonly onGpu: boolean
  private readonly tables: WarpTables
  private position = NaN
  private sourceVersion: number | undefined = undefined

  constructor({ source, mode, edges, onGpu, sampling }: WarpRequest, context: GpuContext) {
    this.source = source
    this.onGpu = onGpu
    this.tables = new WarpTables(source.width, source.height, { mode, edges })
    this.backend = onGpu ? new GpuBackend(this.tables, source.picture, context) : new CpuBackend(this.tables)
    copySampling(sampling, this.texture)
  }

  get texture(): Texture {
    return this.backend.texture
  }

  canShow({ source, mode, edges, onGpu, sampling }: WarpRequest): boolean {
    return (
      source === this.source &&
      mode === this.tables.mode &&
      edges === this.tables.edges &&
      onGpu === this.onGpu &&
      isSameSampling(sampling, this.texture)
    )
  }

  /** Whether it needs no update for `request`. Check `canShow` too. */
  shows({ position, amplitude, waves }: WarpRequest): boolean {
    return (
      position === this.position && amplitude.equals(this.tables.amplitude) && waves.equals(this.tables.waves)
    )
  }

  /** It does no work if the result would be the same. */
  show(request: WarpRequest): void {
    const { source, tables, backend } = this
    let changed = source.version !== this.sourceVersion
    if (changed) backend.setSource(source.texels)
    this.sourceVersion = source.version

    if (!this.shows(request)) {
      this.position = request.position
      tables.amplitude.copy(request.amplitude)
      tables.waves.copy(request.waves)
      if (tables.update(request.position)) changed = true
    }
    backend.run(changed)
  }

  dispose(): void {
    this.backend.dispose()
  }
}
