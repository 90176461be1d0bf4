import type { AnyRenderer } from '../shared/frame.js'
import { planArray } from './arrayLayout.js'
import { bleed } from './bleed.js'
import { cellTexels, cellVersion } from './cellTexels.js'
import { CellTexture } from './CellTexture.js'
import type { Picture, PictureSource } from './Picture.js'
import { queuedPicture } from './queuedPicture.js'
import { hasAlpha } from './readTexels.js'
import { resample } from './resample.js'

/** Pictures are drawn into cells for this long at a stretch, so that the page stays responsive. */
const SLICE_MS = 8
const POLL_MS = 30
/** Each upload rebuilds all mipmaps, so pictures that trickle in go up in batches. */
const BATCH_MS = 250

/** One picture's place. */
export interface Cell {
  /** Its place in the texture, or −1 before it has one. */
  index: number
  /** The place of the picture that it replaces. Taking that one leaves others theirs for as long as they need them. */
  preferredIndex?: number
  aspect: number
  translucent: boolean
  /** Whether the GPU has it. */
  shown: boolean
  failed: boolean
  /** Held while it loads or can still change. */
  picture?: Picture
  version?: string
}

/** Many pictures in one texture. One that falls out of use keeps its cell until another needs it. */
export class PictureArray {
  texture = new CellTexture()
  readonly cells = new Map<PictureSource, Cell>()
  private inUse = new Set<PictureSource>()
  private resolution?: number
  private onError: (error: Error) => void = console.error
  private needsLayout = true
  private freeCells: number[] = []
  /** Whose texels each place holds. That outlasts an eviction, until another picture is drawn there. */
  private occupants: Cell[] = []
  /** Cells that have been written or have failed since the last upload. */
  private readonly arrived = new Set<Cell>()
  private uploadedAt = -Infinity
  private timer?: ReturnType<typeof setTimeout>
  private canvas?: EventTarget
  private readonly resend = (): void => this.texture.resend()

  constructor(private readonly onArrived: () => void) {}

  /** Whether it needs a frame, to upload what has arrived. */
  get busy(): boolean {
    return this.arrived.size > 0
  }

  get playing(): boolean {
    for (const source of this.inUse) if (this.cells.get(source)!.picture?.video) return true
    return false
  }

  /** Whether the texture has this cell's picture, even if it is no longer in use. */
  shows(cell: Cell): boolean {
    return cell.shown && this.occupants[cell.index] === cell
  }

  set(sources: Set<PictureSource>, resolution?: number): void {
    // Another resolution needs the files again.
    if (resolution !== this.resolution) this.clear()
    this.resolution = resolution
    this.inUse = sources
    for (const [source, cell] of this.cells)
      if (!sources.has(source) && cell.version === undefined) this.evict(source)
    for (const source of sources) {
      if (this.cells.has(source)) continue
      const picture = queuedPicture(source)
      this.cells.set(source, {
        index: -1,
        aspect: 1,
        translucent: false,
        shown: false,
        failed: false,
        picture,
      })
      this.needsLayout = true
    }
  }

  /** Returns true if any cell has appeared, failed or changed its aspect. */
  update(renderer: AnyRenderer, onError: (error: Error) => void = console.error): boolean {
    this.onError = onError
    if (!this.canvas)
      (this.canvas = renderer.domElement).addEventListener('webglcontextrestored', this.resend)
    if (this.needsLayout) this.layOut(renderer)
    const loading = this.work()
    if (!this.arrived.size || (loading && performance.now() - this.uploadedAt < BATCH_MS)) return false
    this.texture.needsUpdate = this.texture.layerUpdates.size > 0
    for (const cell of this.arrived) cell.shown = !cell.failed
    this.arrived.clear()
    this.uploadedAt = performance.now()
    return true
  }

  /** Frees the GPU's copy. The cells stay, so a remount loads nothing. */
  dispose(): void {
    clearTimeout(this.timer)
    this.texture.dispose()
    this.resend()
    this.canvas?.removeEventListener('webglcontextrestored', this.resend)
    this.canvas = undefined
  }

  private clear(): void {
    this.texture.dispose()
    this.texture = new CellTexture()
    this.cells.clear()
    this.freeCells = []
    this.occupants = []
  }

  private evict(source: PictureSource): void {
    const { index } = this.cells.get(source)!
    if (index >= 0) this.freeCells.push(index)
    this.cells.delete(source)
  }

  private layOut(renderer: AnyRenderer): void {
    const { cells, inUse, texture: old } = this
    const homeless = [...cells.values()].filter((cell) => cell.index < 0)
    for (const source of cells.keys())
      if (this.freeCells.length < homeless.length && !inUse.has(source)) this.evict(source)

    if (this.freeCells.length < homeless.length) {
      const growing = cells.size > homeless.length
      const layout = planArray(cells.size, cells.size * (growing ? 1.5 : 1), this.resolution, renderer)
      const texture = (this.texture = new CellTexture(layout))
      this.freeCells = Array.from({ length: texture.capacity }, (_, i) => texture.capacity - 1 - i)
      this.occupants = []
      for (const cell of cells.values()) {
        if (cell.index < 0) continue
        const texels = resample(old.read(cell.index), layout.side, layout.side)
        texture.write((cell.index = this.freeCells.pop()!), texels)
        this.occupants[cell.index] = cell
      }
      old.dispose()
    }
    for (const cell of homeless) {
      const at = this.freeCells.indexOf(cell.preferredIndex ?? -1)
      if (at >= 0) [cell.index] = this.freeCells.splice(at, 1)
    }
    for (const cell of homeless) if (cell.index < 0) cell.index = this.freeCells.pop()!
    this.needsLayout = false
  }

  /** Draws ready pictures for one slice of time. Returns true if more are to come. */
  private work(): boolean {
    const deadline = performance.now() + SLICE_MS
    let loading = false
    let behind = false
    for (const source of this.inUse) {
      const cell = this.cells.get(source)!
      const { picture } = cell
      if (!picture) continue
      picture.sync()
      if (picture.error) this.fail(cell, picture.error)
      else if (!picture.width || cell.index < 0) loading = true
      else if (cellVersion(picture) === cell.version) continue
      else if (performance.now() > deadline) behind = true
      else this.draw(cell, picture)
    }
    clearTimeout(this.timer)
    // Between frames too, so that a slow or resting canvas does not hold loading up.
    if (loading || behind) this.timer = setTimeout(() => this.workBetweenFrames(), behind ? 0 : POLL_MS)
    return loading || behind
  }

  private workBetweenFrames(): void {
    this.work()
    if (this.busy) this.onArrived()
  }

  private draw(cell: Cell, picture: Picture): void {
    const { side } = this.texture.layout
    try {
      const texels = cellTexels(picture, side)
      cell.translucent = hasAlpha(texels)
      this.texture.write(cell.index, cell.translucent ? bleed(texels) : texels, !picture.flipY)
    } catch (cause) {
      return this.fail(cell, picture.explain(cause))
    }
    cell.aspect = picture.width / picture.height
    cell.version = cellVersion(picture)
    this.occupants[cell.index] = cell
    if (!picture.texture && !picture.video) cell.picture = undefined
    this.arrived.add(cell)
  }

  private fail(cell: Cell, error: Error): void {
    cell.picture!.givenUp = true
    Object.assign(cell, { failed: true, picture: undefined })
    this.arrived.add(cell)
    this.onError(error)
  }
}
