import type { AnyRenderer } from '../../materials/renderers.js'
import type { Picture } from '../../pictures/Picture.js'
import { SharedWarp, type WarpRequest } from './SharedWarp.js'
import type { GpuContext } from '../warp/GpuBackend.js'
import { WarpSource, type WarpPlan } from './WarpSource.js'

interface SourceEntry {
  users: number
  warps: SharedWarp[]
}

/** The sources and warps of one renderer. Surfaces with the same settings share them, and the last user frees them. */
export class WarpCache {
  private readonly entries = new Map<WarpSource, SourceEntry>()

  constructor(private readonly context: GpuContext) {}

  acquireSource(picture: Picture, plan: WarpPlan): WarpSource {
    for (const [source, entry] of this.entries) {
      if (source.picture !== picture || !source.fits(plan)) continue
      entry.users++
      return source
    }
    const source = new WarpSource(picture, plan)
    this.entries.set(source, { users: 1, warps: [] })
    return source
  }

  /** Release the warp of this source first. */
  releaseSource(source: WarpSource): void {
    if (--this.entryOf(source).users === 0) this.entries.delete(source)
  }

  /**
   * Returns a warp that matches `request` if there is one. Otherwise it updates `current`, or makes a new warp if
   * another surface still needs that. The result is claimed for the frame at `clock`, so that nothing overwrites it.
   */
  acquireWarp(request: WarpRequest, current: SharedWarp | undefined, clock: number): SharedWarp {
    const warp = this.findWarp(request, current, clock) ?? this.createWarp(request)
    if (warp !== current) {
      warp.users++
      if (current) this.releaseWarp(current)
    }
    warp.claims = warp.claimedAt === clock ? warp.claims + 1 : 1
    warp.claimedAt = clock
    warp.show(request)
    return warp
  }

  releaseWarp(warp: SharedWarp): void {
    if (--warp.users > 0) return
    const { warps } = this.entryOf(warp.source)
    warps.splice(warps.indexOf(warp), 1)
    warp.dispose()
  }

  private findWarp(
    request: WarpRequest,
    current: SharedWarp | undefined,
    clock: number,
  ): SharedWarp | undefined {
    const own = current?.canShow(request) ? current : undefined
    if (own?.shows(request)) return own
    const { warps } = this.entryOf(request.source)
    for (let i = 0; i < warps.length; i++) {
      if (warps[i].shows(request) && warps[i].canShow(request)) return warps[i]
    }
    // Another surface may still need this warp this frame, and then it must not be overwritten.
    const isNeeded = own?.claimedAt === clock && own.claims > 0
    return isNeeded ? undefined : own
  }

  private createWarp(request: WarpRequest): SharedWarp {
    const warp = new SharedWarp(request, this.context)
    this.entryOf(request.source).warps.push(warp)
    return warp
  }

  private entryOf(source: WarpSource): SourceEntry {
    return this.entries.get(source)!
  }
}

const caches = new WeakMap<AnyRenderer, WarpCache>()

export function warpCacheOf(context: GpuContext): WarpCache {
  let cache = caches.get(context.renderer)
  if (!cache) caches.set(context.renderer, (cache = new WarpCache(context)))
  return cache
}
