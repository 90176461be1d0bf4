import type { AnyRenderer } from '../../materials/renderers.js'
import type { Picture } from '../../pictures/Picture.js'
import { SharedWarp, type WarpRequest } from './SharedWarp.js'
import type { GpuContext } from '../warp/GpuBackend.js'
import { WarpSource, type WarpPlan } from './WarpSource.js'

interface SourceEntry {
  source: WarpSource
  users: number
  warps: SharedWarp[]
}

/** The sources and warps of one renderer. Like surfaces share them, and the last to let go frees them. */
export class WarpCache {
  private readonly entriesByPicture = new Map<Picture, SourceEntry[]>()

  constructor(private readonly context: GpuContext) {}

  acquireSource(picture: Picture, plan: WarpPlan): WarpSource {
    const entries = this.entriesByPicture.get(picture) ?? []
    this.entriesByPicture.set(picture, entries)
    let entry = entries.find(({ source }) => source.fits(plan))
    if (!entry) entries.push((entry = { source: new WarpSource(picture, plan), users: 0, warps: [] }))
    entry.users++
    return entry.source
  }

  /** Release the warp of this source first. */
  releaseSource(source: WarpSource): void {
    const entry = this.entryOf(source)
    if (--entry.users > 0) return
    const entries = this.entriesByPicture.get(source.picture)!
    entries.splice(entries.indexOf(entry), 1)
    if (entries.length === 0) this.entriesByPicture.delete(source.picture)
  }

  /**
   * Swaps `current` for a warp that shows `request`: one that already does, or `current` moved on, or a new one.
   * The result is claimed for the frame whose clock is `clock`, so that no other surface overwrites it.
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
    const entries = this.entriesByPicture.get(source.picture)!
    let index = 0
    while (entries[index].source !== source) index++
    return entries[index]
  }
}

const caches = new WeakMap<AnyRenderer, WarpCache>()

export function warpCacheOf(context: GpuContext): WarpCache {
  let cache = caches.get(context.renderer)
  if (!cache) caches.set(context.renderer, (cache = new WarpCache(context)))
  return cache
}
