import type { AnyRenderer } from '../../materials/renderers.js'
import type { Picture } from '../../pictures/Picture.js'
import type { GpuContext } from '../warp/GpuWarp.js'
import { Warp, type WarpRequest } from './Warp.js'

/** The warps of one renderer. Surfaces with the same settings share one, and its last user frees it. */
export class WarpCache {
  private readonly byPicture = new WeakMap<Picture, Warp[]>()

  constructor(private readonly context: GpuContext) {}

  /**
   * Returns a warp that matches `request` if there is one. Otherwise it updates `current`, or makes a new warp if
   * another surface still needs that. The result is claimed for the frame at `clock`, so that nothing overwrites it.
   */
  acquire(request: WarpRequest, current: Warp | undefined, clock: number): Warp {
    const warp = this.find(request, current, clock) ?? this.create(request)
    if (warp !== current) {
      warp.users++
      if (current) this.release(current)
    }
    warp.claims = warp.claimedAt === clock ? warp.claims + 1 : 1
    warp.claimedAt = clock
    warp.show(request, clock)
    return warp
  }

  release(warp: Warp): void {
    if (--warp.users > 0) return
    const warps = this.byPicture.get(warp.plan.picture)!
    warps.splice(warps.indexOf(warp), 1)
    warp.dispose()
  }

  private find(request: WarpRequest, current: Warp | undefined, clock: number): Warp | undefined {
    const own = current?.canShow(request) ? current : undefined
    if (own?.shows(request)) return own
    const match = this.byPicture
      .get(request.plan.picture)
      ?.find((warp) => warp.shows(request) && warp.canShow(request))
    // Another surface may still need this warp this frame, and then it must not be overwritten.
    const isNeeded = own?.claimedAt === clock && own.claims > 0
    return match ?? (isNeeded ? undefined : own)
  }

  private create(request: WarpRequest): Warp {
    const { picture } = request.plan
    const warp = new Warp(request, this.context)
    this.byPicture.set(picture, [...(this.byPicture.get(picture) ?? []), warp])
    return warp
  }
}

const caches = new WeakMap<AnyRenderer, WarpCache>()

export function warpCacheOf(context: GpuContext): WarpCache {
  let cache = caches.get(context.renderer)
  if (!cache) caches.set(context.renderer, (cache = new WarpCache(context)))
  return cache
}
