import type { Material } from 'three'
import type { Frame } from '../../time/Frame.js'
import { WarpedMaps, type LiquidHost } from './WarpedMaps.js'

/** A material keeps its warps for this long after its last use, because some passes swap materials every frame. */
const MAX_IDLE_FRAMES = 60

interface Entry {
  maps: WarpedMaps
  idleFrames: number
}

/** The `WarpedMaps` of each material that one water has been given. Only those in use hold warps. */
export class WarpedMapsCache {
  private readonly entries = new WeakMap<Material, Entry>()
  private readonly active: Entry[] = []
  private frame: Frame | undefined = undefined

  constructor(private readonly host: LiquidHost) {}

  /** Returns the view to draw with. */
  derive(base: Material): Material {
    const entry = { maps: new WarpedMaps(base, this.host), idleFrames: 0 }
    const { view } = entry.maps
    this.entries.set(view, entry)
    view.addEventListener('dispose', () => this.deactivate(entry))
    // The view may be drawn before the next `update`.
    if (this.frame) this.use(view)
    return view
  }

  of(view: Material): WarpedMaps {
    return this.entries.get(view)!.maps
  }

  /** @param views What the mesh draws with, if that was given. Returns true while it needs further frames. */
  update(frame: Frame, views: Material | Material[] | undefined): boolean {
    const { active } = this
    this.frame = frame
    if (Array.isArray(views)) for (let i = 0; i < views.length; i++) this.use(views[i])
    else if (views) this.use(views)

    let playing = false
    for (let i = active.length - 1; i >= 0; i--) {
      const entry = active[i]
      if (entry.idleFrames++ > MAX_IDLE_FRAMES) this.deactivate(entry)
      else playing = entry.maps.update(frame) || playing
    }
    return playing
  }

  beforeDraw(views: Material | Material[]): void {
    if (Array.isArray(views)) for (let i = 0; i < views.length; i++) this.use(views[i]).beforeDraw()
    else this.use(views).beforeDraw()
  }

  dispose(): void {
    for (const entry of [...this.active]) this.deactivate(entry)
    this.frame = undefined
  }

  private use(view: Material): WarpedMaps {
    const entry = this.entries.get(view)!
    entry.idleFrames = 0
    if (this.frame && !this.active.includes(entry)) {
      this.active.push(entry)
      entry.maps.update(this.frame)
    }
    return entry.maps
  }

  private deactivate(entry: Entry): void {
    const index = this.active.indexOf(entry)
    if (index >= 0) this.active.splice(index, 1)
    entry.maps.release()
  }
}
