import { strongerAlphaMode, type AlphaMode } from '../../../pictures/alpha.js'
import type { Cell } from '../../../pictures/array/Cell.js'
import { PictureArray } from '../../../pictures/array/PictureArray.js'
import type { PictureListener } from '../../../pictures/PictureContext.js'
import type { PictureSource } from '../../../pictures/PictureSource.js'
import { flagDesign } from '../../look/design.js'
import { FLAG_ASPECT } from '../../flagOptions.js'
import { isPicture, PictureKind } from '../../look/FlagUniforms.js'
import { NoCell, type FlagInstances } from './FlagInstances.js'
import type { FlagList } from '../flagsOptions.js'

/** What one flag wants to show. */
interface Wish {
  map: PictureSource | undefined
  /** Whether it is plain cloth without a map, rather than the built-in design. */
  plain: boolean
}

/** A flag's picture as the shader gets it. */
interface Shown {
  cell: Cell | undefined
  kind: number
}

/** Which picture each of many flags shows, and the aspect that gives it. */
export class EntryPictures {
  readonly array: PictureArray
  /** Every aspect that a flag has now. */
  aspects: readonly number[] = []
  alphaMode: AlphaMode = 'opaque'
  /** `undefined` for a skipped entry. */
  private readonly wishes: (Wish | undefined)[] = []
  /** How many flags `write` last wrote. */
  private writtenCount = 0
  /** The cell that each flag last showed a `map` from. */
  private lastCells: (Cell | undefined)[] = []
  private readonly sources = new Set<PictureSource>()

  constructor(listener: PictureListener) {
    this.array = new PictureArray(listener)
  }

  get sourceCount(): number {
    return this.sources.size
  }

  /**
   * Returns true if any flag wants something else than before.
   *
   * @param allPlain Whether even a flag with no colour of its own is plain without a map.
   */
  read(entries: FlagList, sharedMap: PictureSource | undefined, allPlain: boolean): boolean {
    const { wishes, sources } = this
    let hasChanged = entries.length !== wishes.length
    // In a list of another length, an index no longer stands for the same flag.
    if (hasChanged) this.lastCells = []
    if (entries.length < wishes.length) wishes.length = entries.length
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]
      const map = entry ? entry.map || sharedMap : undefined
      const plain = entry ? allPlain || (entry.color !== undefined && entry.color !== null) : undefined
      if (i < wishes.length && map === wishes[i]?.map && plain === wishes[i]?.plain) continue
      wishes[i] = plain === undefined ? undefined : { map, plain }
      hasChanged = true
    }
    if (!hasChanged) return false

    sources.clear()
    for (const wish of wishes) if (wish?.map) sources.add(wish.map)
    return true
  }

  /** Asks for the pictures, and for the built-in design if any flag shows it. */
  request(resolution: number | undefined): void {
    const needsDesign = this.wishes.some((wish) => wish && !wish.plain && !wish.map)
    this.array.setSources(new Set(needsDesign ? [...this.sources, flagDesign()] : this.sources), resolution)
  }

  /** Writes each flag's aspect, cell and kind. */
  write(instances: FlagInstances): void {
    const { wishes } = this
    const aspects = new Set<number>()
    const end = Math.min(Math.max(wishes.length, this.writtenCount), instances.capacity)
    this.alphaMode = 'opaque'
    for (let i = 0; i < end; i++) {
      const wish = wishes[i]
      if (!wish) {
        instances.setPicture(i, FLAG_ASPECT, NoCell.Skipped, PictureKind.Fallback)
        continue
      }
      const { cell, kind } = this.choose(wish, i)
      const aspect = isPicture(kind) && cell?.shown ? cell.aspect : FLAG_ASPECT
      const cellIndex = !cell ? NoCell.PlainCloth : cell.shown ? cell.index : NoCell.Waiting
      instances.setPicture(i, aspect, cellIndex, kind)
      aspects.add(aspect)
      if (cell?.shown) this.alphaMode = strongerAlphaMode(this.alphaMode, cell.alphaMode)
    }
    this.aspects = [...aspects]
    this.writtenCount = wishes.length
  }

  private hasUsableMap({ map }: Wish): boolean {
    return map !== undefined && !this.array.cells.get(map)?.failure
  }

  private choose(wish: Wish, index: number): Shown {
    const { array, lastCells } = this
    if (!this.hasUsableMap(wish)) {
      lastCells[index] = undefined
      if (wish.map) return { cell: undefined, kind: PictureKind.Missing }
      return { cell: wish.plain ? undefined : array.cells.get(flagDesign()), kind: PictureKind.Fallback }
    }

    const wanted = array.cells.get(wish.map!)!
    const last = lastCells[index]
    // The old picture stays until the new one is ready, which then takes over its cell.
    if (!wanted.shown && last && array.shows(last)) wanted.preferredIndex = last.index
    else lastCells[index] = wanted
    const isTexture = (wish.map as { isTexture?: boolean }).isTexture
    return { cell: lastCells[index], kind: isTexture ? PictureKind.Texture : PictureKind.Upright }
  }
}
