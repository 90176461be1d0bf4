import { alphaModeOf, hasAlpha, type AlphaMode } from '../alpha.js'
import { planArray } from './arrayLayout.js'
import { bleed } from '../bleed.js'
import { cellVersion, readCell, readCellOnGpu } from './cellTexels.js'
import { CellTexture } from './CellTexture.js'
import type { Picture } from '../Picture.js'
import { getPicture } from '../pictureCache.js'
import type { PictureContext, PictureListener } from '../PictureContext.js'
import type { PictureSource } from '../PictureSource.js'
import { probeAlpha } from '../probeAlpha.js'
import { resample } from '../resample.js'
import type { Texels } from '../texels.js'

/** Pictures are drawn into cells for this long at a stretch, so that the page stays responsive. */
const SLICE_MS = 8
/** Each upload rebuilds all mipmaps, so pictures that trickle in go up in batches. */
const BATCH_MS = 250
const NO_INDEX = -1
/** A canvas garbles the colour of faint texels, so theirs must not spread. */
const minAlphaToBleed = { cutout: 32, translucent: 4 }

/** One picture's place. */
export interface Cell {
  /** Its place in the texture, or −1 before it has one. */
  index: number
  /** The place of the picture that it replaces. Taking that one leaves others theirs for as long as they need them. */
  preferredIndex?: number
  aspect: number
  alphaMode: AlphaMode
  /** Whether the GPU has it. */
  shown: boolean
  failed: boolean
}

interface Entry extends Cell {
  /** Held while it loads or can still change. */
  picture?: Picture
  /** Of the texels in the cell. */
  version?: string
  isReadingOnGpu?: boolean
}

/** Many pictures in one texture. One that falls out of use keeps its cell until another needs it. */
export class PictureArray {
  texture = new CellTexture()
  private readonly entries = new Map<PictureSource, Entry>()
  /** The entries in use that hold a picture. A steady frame looks at no others. */
  private readonly active = new Set<Entry>()
  private inUse = new Set<PictureSource>()
  private resolution?: number
  /** Absent before the first frame and after `dispose`. */
  private context?: PictureContext
  private needsLayout = true
  private freeIndices: number[] = []
  /** Whose texels each place holds. That outlasts an eviction, until another picture is drawn there. */
  private occupants: Cell[] = []
  /** Cells that have been written or have failed since the last upload. */
  private readonly arrived = new Set<Cell>()
  private uploadedAt = -Infinity
  private reportedTexture = this.texture
  private timer?: ReturnType<typeof setTimeout>

  constructor(private readonly listener: PictureListener) {}

  get cells(): ReadonlyMap<PictureSource, Cell> {
    return this.entries
  }

  /** Whether it needs a frame, to upload what has arrived or to place what is newly wanted. */
  get busy(): boolean {
    return this.arrived.size > 0 || this.needsLayout
  }

  get playing(): boolean {
    for (const entry of this.active) if (entry.picture!.isVideo) return true
    return false
  }

  /** Whether the texture has this cell's picture, even if it is no longer in use. */
  shows(cell: Cell): boolean {
    return cell.shown && this.occupants[cell.index] === cell
  }

  setSources(sources: Set<PictureSource>, resolution?: number): void {
    // Another resolution needs the files again.
    if (resolution !== this.resolution) this.clear()
    this.resolution = resolution
    this.inUse = sources
    for (const [source, entry] of this.entries) {
      if (sources.has(source)) continue
      this.deactivate(entry)
      if (entry.version === undefined) this.evict(source)
    }
    for (const source of sources) {
      let entry = this.entries.get(source)
      if (!entry) {
        const picture = getPicture(source)
        entry = { index: NO_INDEX, aspect: 1, alphaMode: 'opaque', shown: false, failed: false, picture }
        this.entries.set(source, entry)
        this.needsLayout = true
      }
      if (!entry.picture) continue
      this.active.add(entry)
      entry.picture.subscribe(this.scheduleWork)
    }
  }

  /** Call once a frame. Returns true if any cell or the texture has changed. */
  update(context: PictureContext): boolean {
    if (context !== this.context) this.attach(context)
    if (this.texture.colorSpace !== context.colorSpace) {
      this.clear()
      this.texture.colorSpace = context.colorSpace
      this.setSources(this.inUse, this.resolution)
    }
    if (this.needsLayout) this.layOut(context)
    const isLoading = this.active.size > 0 && this.work(context)
    const isNewTexture = this.texture !== this.reportedTexture
    this.reportedTexture = this.texture
    if (!this.busy || (isLoading && performance.now() - this.uploadedAt < BATCH_MS)) return isNewTexture

    this.texture.needsUpdate = this.texture.layerUpdates.size > 0
    for (const cell of this.arrived) cell.shown = !cell.failed
    this.arrived.clear()
    this.uploadedAt = performance.now()
    return true
  }

  /** Frees the GPU's copy, and cancels downloads that nobody else wants. The cells stay for a remount. */
  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const entry of this.active) entry.picture!.unsubscribe(this.scheduleWork)
    this.texture.dispose()
    this.resend()
    this.context?.canvas.removeEventListener('webglcontextrestored', this.resend)
    this.context = undefined
  }

  private readonly resend = (): void => this.texture.resend()

  /** Pictures are drawn between frames too, so that a slow or resting canvas does not hold loading up. */
  private readonly scheduleWork = (): void => {
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      if (this.context) this.work(this.context)
      if (this.busy) this.listener.onChange()
    })
  }

  private attach(context: PictureContext): void {
    this.context?.canvas.removeEventListener('webglcontextrestored', this.resend)
    this.context = context
    context.canvas.addEventListener('webglcontextrestored', this.resend)
    for (const entry of this.active) entry.picture!.subscribe(this.scheduleWork)
  }

  private deactivate(entry: Entry): void {
    this.active.delete(entry)
    entry.picture?.unsubscribe(this.scheduleWork)
  }

  private clear(): void {
    for (const entry of this.active) this.deactivate(entry)
    this.texture.dispose()
    this.texture = new CellTexture(undefined, this.context?.colorSpace)
    this.entries.clear()
    this.freeIndices = []
    this.occupants = []
  }

  private evict(source: PictureSource): void {
    const { index } = this.entries.get(source)!
    if (index !== NO_INDEX) this.freeIndices.push(index)
    this.entries.delete(source)
  }

  private layOut(context: PictureContext): void {
    const unplaced = [...this.entries.values()].filter((entry) => entry.index === NO_INDEX)
    for (const source of this.entries.keys()) {
      if (this.freeIndices.length < unplaced.length && !this.inUse.has(source)) this.evict(source)
    }
    if (this.freeIndices.length < unplaced.length) this.grow(unplaced.length, context)

    for (const entry of unplaced) {
      const at = this.freeIndices.indexOf(entry.preferredIndex ?? NO_INDEX)
      if (at >= 0) entry.index = this.freeIndices.splice(at, 1)[0]
    }
    for (const entry of unplaced) if (entry.index === NO_INDEX) entry.index = this.freeIndices.pop()!
    this.needsLayout = false
  }

  private grow(added: number, context: PictureContext): void {
    const old = this.texture
    const count = this.entries.size
    // A list that has grown once is likely to grow again.
    const wished = count > added ? count * 1.5 : count
    const texture = new CellTexture(planArray(count, wished, this.resolution, context), context.colorSpace)
    const { side } = texture.layout
    this.texture = texture
    this.freeIndices = Array.from({ length: texture.capacity }, (_, i) => i).reverse()
    this.occupants = []
    for (const entry of this.entries.values()) {
      if (entry.index === NO_INDEX) continue
      const texels = resample(old.read(entry.index), side, side)
      entry.index = this.freeIndices.pop()!
      texture.write(entry.index, texels)
      this.occupants[entry.index] = entry
    }
    old.dispose()
  }

  /** Draws ready pictures for one slice of time. Returns true if more are to come. */
  private work(context: PictureContext): boolean {
    const deadline = performance.now() + SLICE_MS
    let isLoading = false
    for (const entry of this.active) {
      const picture = entry.picture!
      picture.update()
      if (picture.error) {
        picture.markReported()
        this.fail(entry, picture.error)
      } else if (!picture.isReady || entry.index === NO_INDEX || entry.isReadingOnGpu) {
        isLoading = true
      } else if (cellVersion(picture) !== entry.version) {
        if (performance.now() > deadline) {
          this.scheduleWork()
          return true
        }
        this.draw(entry, picture, context)
      }
    }
    return isLoading
  }

  private draw(entry: Entry, picture: Picture, context: PictureContext): void {
    if (picture.isReadableOnGpu && context.readTexture) {
      void this.drawOnGpu(entry, picture, context)
      return
    }
    try {
      const texels = readCell(picture, this.texture.layout.side, context)
      // A small cell blurs a cut-out's edges, so the picture itself is asked.
      entry.alphaMode = hasAlpha(texels) ? probeAlpha(picture) : 'opaque'
      this.write(entry, texels, cellVersion(picture), context)
    } catch (cause) {
      this.fail(entry, picture.explain(cause))
    }
  }

  private async drawOnGpu(entry: Entry, picture: Picture, context: PictureContext): Promise<void> {
    const { side } = this.texture.layout
    const version = cellVersion(picture)
    entry.isReadingOnGpu = true
    try {
      const texels = await readCellOnGpu(picture, side, context)
      if (this.active.has(entry) && side === this.texture.layout.side) {
        entry.alphaMode = alphaModeOf(texels)
        this.write(entry, texels, version, context)
      }
    } catch (cause) {
      if (this.active.has(entry)) this.fail(entry, picture.explain(cause))
    }
    entry.isReadingOnGpu = false
    if (this.context) this.scheduleWork()
  }

  private write(entry: Entry, texels: Texels, version: string, context: PictureContext): void {
    const picture = entry.picture!
    const isUpsideDown = picture.isReadable && !picture.flipsIn(context)
    const { alphaMode } = entry
    const bled = alphaMode === 'opaque' ? texels : bleed(texels, minAlphaToBleed[alphaMode])
    this.texture.write(entry.index, bled, isUpsideDown)
    entry.aspect = picture.width / picture.height
    entry.version = version
    this.occupants[entry.index] = entry
    this.arrived.add(entry)
    if (!picture.texture && !picture.isVideo) this.dropPicture(entry)
  }

  private fail(entry: Entry, error: Error): void {
    entry.failed = true
    this.dropPicture(entry)
    this.arrived.add(entry)
    this.listener.onError(error)
  }

  private dropPicture(entry: Entry): void {
    this.deactivate(entry)
    entry.picture = undefined
  }
}
