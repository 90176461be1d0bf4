import type { Material } from 'three'
import type { Frame } from '../../time/Frame.js'
import { LiquidMaterial, type LiquidHost } from './LiquidMaterial.js'

/** A material keeps its warps for this long after its last use, because some passes swap materials every frame. */
const MAX_IDLE_FRAMES = 60

interface Entry {
  material: LiquidMaterial
  idleFrames: number
}

/** The materials that one water has been given. Only those in use hold warps. */
export class LiquidMaterials {
  private readonly entries = new WeakMap<Material, Entry>()
  private readonly active: Entry[] = []
  private frame: Frame | undefined = undefined

  constructor(private readonly host: LiquidHost) {}

  /** Returns the view to draw with. */
  derive(base: Material): Material {
    const entry = { material: new LiquidMaterial(base, this.host), idleFrames: 0 }
    const { view } = entry.material
    this.entries.set(view, entry)
    view.addEventListener('dispose', () => this.deactivate(entry))
    // Once there are frames, it may be drawn before the next one.
    if (this.frame) this.use(view)
    return view
  }

  of(view: Material): LiquidMaterial {
    return this.entries.get(view)!.material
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
      else playing = entry.material.update(frame) || playing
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

  private use(view: Material): LiquidMaterial {
    const entry = this.entries.get(view)!
    entry.idleFrames = 0
    if (this.frame && !this.active.includes(entry)) {
      this.active.push(entry)
      entry.material.update(this.frame)
    }
    return entry.material
  }

  private deactivate(entry: Entry): void {
    const index = this.active.indexOf(entry)
    if (index >= 0) this.active.splice(index, 1)
    entry.material.release()
  }
}
