import { alphaModeOf } from '../alpha.js'
import { bleed } from '../bleed.js'
import type { Picture } from '../Picture.js'
import { forgetFailure } from '../pictureCache.js'
import type { PictureContext, PictureListener } from '../PictureContext.js'
import type { PictureSource } from '../PictureSource.js'
import { resample } from '../resample.js'
import type { Texels } from '../texels.js'
import { planArray } from './arrayLayout.js'
import { Cell, NO_INDEX } from './Cell.js'
import { cellVersion, readCell, readCellOnGpu } from './cellTexels.js'
import { CellTexture } from './CellTexture.js'

/** Pictures are drawn into cells for this long at a stretch, so that the page stays responsive. */
const SLICE_MS = 8
/** Each upload rebuilds all mipmaps, so pictures that trickle in go up in batches. */
const BATCH_MS = 250
/** A canvas garbles the colour of faint texels, so theirs must not spread. */
const minAlphaToBleed = { cutout: 32, translucent: 4 }

/** Many pictures in one texture. A URL that falls out of use keeps its cell until another needs it. */
export class PictureArray {
  texture = new CellTexture()
  readonly cells = new Map<PictureSource, Cell>()
  /** The cells in use that hold a picture. A steady frame looks at no others. */
  private readonly active = new Set<Cell>()
  private inUse = new Set<PictureSource>()
  private resolution: number | undefined = undefined
  /** Absent before the first frame and after `dispose`. */
  private context: PictureContext | undefined = undefined
  private needsLayout = true
  private freeIndices: number[] = []
  /** Whose texels each place holds. That outlasts an eviction, until another picture is drawn there. */
  private occupants: Cell[] = []
  /** Cells that have been written or have failed since the last upload. */
  private readonly arrived = new Set<Cell>()
  private uploadedAt = -Infinity
  private timer: ReturnType<typeof setTimeout> | undefined = undefined

  constructor(private readonly listener: PictureListener) {}

  needsFrames(paused: boolean): boolean {
    if (this.arrived.size > 0 || this.needsLayout) return true
    for (const cell of this.active) if (cell.picture!.needsFrames(paused)) return true
    return false
  }

  /** Whether the texture has this cell's picture, even if it is no longer in use. */
  shows(cell: Cell): boolean {
    return cell.shown && this.occupants[cell.index] === cell
  }

  setSources(sources: Set<PictureSource>, resolution?: number): void {
    // The number of pictures decides their size.
    this.needsLayout ||= resolution !== this.resolution || sources.size !== this.inUse.size
    this.resolution = resolution
    this.inUse = sources
    for (const cell of this.cells.values()) {
      if (sources.has(cell.source)) continue
      this.deactivate(cell)
      if (cell.version === undefined) this.evict(cell)
    }
    for (const source of sources) {
      if (this.cells.has(source)) continue
      this.cells.set(source, new Cell(source, this.scheduleWork))
      this.needsLayout = true
    }
    this.activateUndrawn()
  }

  /** Call once a frame. Returns true if any cell or the texture has changed. */
  update(context: PictureContext): boolean {
    const before = this.texture
    if (context !== this.context) this.attach(context)
    const isOtherColorSpace = this.inUse.size > 0 && before.colorSpace !== context.colorSpace
    if (this.needsLayout || isOtherColorSpace) this.layOut(context)
    const isLoading = this.active.size > 0 && this.work(context)
    const isBatching =
      isLoading &&
      performance.now() - this.uploadedAt < BATCH_MS &&
      [...this.arrived].every((cell) => cell.isAwaited)
    if (this.texture === before && (this.arrived.size === 0 || isBatching)) return false

    this.texture.needsUpdate = this.texture.layerUpdates.size > 0
    for (const cell of this.arrived) cell.shown = !cell.failure
    if (this.arrived.size > 0) this.uploadedAt = performance.now()
    this.arrived.clear()
    return true
  }

  /** Frees the GPU's copy, and cancels downloads that nobody else wants. The cells stay for a remount. */
  dispose(): void {
    clearTimeout(this.timer)
    for (const cell of this.active) this.deactivate(cell)
    this.texture.dispose()
    this.resend()
    this.context?.canvas.removeEventListener('webglcontextrestored', this.resend)
    this.context = this.timer = undefined
  }

  private readonly resend = (): void => this.texture.resend()

  /** Pictures are drawn between frames too, so that a slow or resting canvas does not hold loading up. */
  private readonly scheduleWork = (): void => {
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      if (this.context) this.work(this.context)
      if (this.needsFrames(false)) this.listener.onChange()
    })
  }

  private attach(context: PictureContext): void {
    this.context?.canvas.removeEventListener('webglcontextrestored', this.resend)
    this.context = context
    context.canvas.addEventListener('webglcontextrestored', this.resend)
    this.activateUndrawn()
  }

  private activateUndrawn(): void {
    for (const source of this.inUse) {
      const cell = this.cells.get(source)!
      if (cell.version !== undefined || (cell.failure && cell.hasUrl)) continue
      cell.hold()
      this.active.add(cell)
    }
  }

  private deactivate(cell: Cell): void {
    this.active.delete(cell)
    cell.release()
  }

  private evict({ source, index }: Cell): void {
    if (index !== NO_INDEX) this.freeIndices.push(index)
    this.cells.delete(source)
  }

  private layOut(context: PictureContext): void {
    const { inUse, texture } = this
    const unplaced = [...this.cells.values()].filter((cell) => cell.index === NO_INDEX)
    // A list that has grown once is likely to grow again.
    const wished = inUse.size > unplaced.length ? inUse.size * 1.5 : inUse.size
    const layout = planArray(inUse.size, wished, this.resolution, context)
    const suits = layout.side === texture.layout.side && context.colorSpace === texture.colorSpace
    for (const cell of this.cells.values()) {
      if (!inUse.has(cell.source) && (!suits || this.freeIndices.length < unplaced.length)) this.evict(cell)
    }
    if (inUse.size > 0 && (!suits || this.freeIndices.length < unplaced.length)) {
      this.moveTo(new CellTexture(layout, context.colorSpace))
      if (!suits) for (const cell of this.cells.values()) cell.version = undefined
      this.activateUndrawn()
    }

    for (const cell of unplaced) {
      const at = this.freeIndices.indexOf(cell.preferredIndex)
      if (at >= 0) cell.index = this.freeIndices.splice(at, 1)[0]
    }
    for (const cell of unplaced) if (cell.index === NO_INDEX) cell.index = this.freeIndices.pop()!
    this.needsLayout = false
  }

  /** Each picture is scaled across, so that it goes on showing until it has been drawn again. */
  private moveTo(texture: CellTexture): void {
    const { texture: old, occupants } = this
    const { side } = texture.layout
    this.texture = texture
    this.freeIndices = Array.from({ length: texture.capacity }, (_, i) => i).reverse()
    this.occupants = []
    for (const cell of this.cells.values()) {
      const { index } = cell
      if (index === NO_INDEX) continue
      cell.index = this.freeIndices.pop()!
      if (occupants[index] !== cell) continue
      texture.write(cell.index, resample(old.read(index), side, side))
      this.occupants[cell.index] = cell
    }
    // A pass that is being recorded may already have drawn with the old one.
    queueMicrotask(() => old.dispose())
  }

  /** Draws ready pictures for one slice of time. Returns true if more are to come. */
  private work(context: PictureContext): boolean {
    const deadline = performance.now() + SLICE_MS
    let [isLoading, hasDrawn] = [false, false]
    for (const cell of this.active) {
      const picture = cell.picture!
      cell.update()
      if (picture.isReady && !cell.refusal && cell.index !== NO_INDEX && !cell.isReadingOnGpu) {
        if (cellVersion(picture) === cell.version) continue
        // What was ready at once, or changes live, is never put off, so that it shows in the frame that follows.
        if (cell.isAwaited && cell.version === undefined && hasDrawn && performance.now() > deadline) {
          this.scheduleWork()
          isLoading = true
          continue
        }
        void this.draw(cell, picture, context)
        hasDrawn = true
      }
      const error = picture.error ?? cell.refusal
      if (error) this.fail(cell, error)
      else isLoading ||= cell.hasUrl && cell.version === undefined
    }
    return isLoading
  }

  /** It is done by the time that it returns, unless only the GPU can read the picture. */
  private async draw(cell: Cell, picture: Picture, context: PictureContext): Promise<void> {
    const { texture } = this
    const version = cellVersion(picture)
    const needsGpu = !picture.isReadable && !picture.texture!.isRenderTargetTexture && !!context.readTexture
    cell.isReadingOnGpu = needsGpu
    try {
      const { side } = texture.layout
      const texels = needsGpu
        ? await readCellOnGpu(picture, side, context)
        : readCell(picture, cell.copy, side, context)
      if (texture === this.texture && picture === cell.picture) this.write(cell, texels, version, context)
    } catch (cause) {
      cell.refusal = picture.errorFor(cause)
    }
    cell.isReadingOnGpu = false
    if (needsGpu && this.context) this.scheduleWork()
  }

  private write(cell: Cell, texels: Texels, version: Cell['version'], context: PictureContext): void {
    const picture = cell.picture!
    let alphaMode = alphaModeOf(texels)
    // A small cell blurs a cut-out's edges, so the picture itself is asked.
    if (alphaMode !== 'opaque' && picture.isReadable) alphaMode = picture.getAlpha(cell.copy).mode
    const bled = alphaMode === 'opaque' ? texels : bleed(texels, minAlphaToBleed[alphaMode])
    this.texture.write(cell.index, bled, picture.isReadable && !picture.flipsIn(context))
    Object.assign(cell, { alphaMode, version, aspect: picture.width / picture.height, failure: undefined })
    this.occupants[cell.index] = cell
    this.arrived.add(cell)
    if (cell.hasUrl) this.deactivate(cell)
  }

  private fail(cell: Cell, error: Error): void {
    if (cell.hasUrl) this.deactivate(cell)
    if (cell.failure === error.message) return
    cell.failure = error.message
    cell.version = undefined
    this.arrived.add(cell)
    forgetFailure(cell.source)
    this.listener.onError(error)
  }
}
