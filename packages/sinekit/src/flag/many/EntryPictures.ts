import type { InstancedBufferAttribute } from 'three'
import { strongerAlphaMode, type AlphaMode } from '../../pictures/alpha.js'
import { PictureArray, type Cell } from '../../pictures/PictureArray.js'
import type { PictureListener } from '../../pictures/PictureContext.js'
import type { PictureSource } from '../../pictures/PictureSource.js'
import { flagDesign } from '../design.js'
import { FLAG_ASPECT } from '../flagOptions.js'
import { PictureKind } from '../FlagUniforms.js'
import { markForUpload, NoCell } from './FlagInstances.js'
import type { FlagList } from './flagsOptions.js'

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
  readonly aspects = new Set<number>()
  alphaMode: AlphaMode = 'opaque'
  /** `undefined` for a skipped entry. */
  private wishes: (Wish | undefined)[] = []
  /** The cell that each flag last showed a `map` from. */
  private lastCells: (Cell | undefined)[] = []
  private readonly sources = new Set<PictureSource>()

  constructor(listener: PictureListener) {
    this.array = new PictureArray(listener)
  }

  get sourceCount(): number {
    return this.sources.size
  }

  /** @param allPlain Whether even a flag with no colour of its own is plain without a map. */
  read(entries: FlagList, sharedMap: PictureSource | undefined, allPlain: boolean): void {
    // In a list of another length, an index no longer stands for the same flag.
    if (entries.length !== this.wishes.length) this.lastCells = []
    this.sources.clear()
    this.wishes = Array.from(entries, (entry) => {
      if (!entry) return undefined
      const map = entry.map || sharedMap
      if (map) this.sources.add(map)
      return { map, plain: allPlain || (entry.color !== undefined && entry.color !== null) }
    })
  }

  /** Asks for the pictures, and for the built-in design if any flag falls back on it. */
  request(resolution: number | undefined): void {
    const needsDesign = this.wishes.some((wish) => wish && !wish.plain && !this.hasUsableMap(wish))
    this.array.setSources(new Set(needsDesign ? [...this.sources, flagDesign()] : this.sources), resolution)
  }

  /** Writes each flag's aspect, cell and kind. */
  write(attribute: InstancedBufferAttribute): void {
    this.aspects.clear()
    this.alphaMode = 'opaque'
    this.wishes.forEach((wish, i) => {
      if (!wish) return void attribute.setXYZ(i, FLAG_ASPECT, NoCell.Skipped, PictureKind.Fallback)
      const { cell, kind } = this.choose(wish, i)
      const aspect = kind !== PictureKind.Fallback && cell?.shown ? cell.aspect : FLAG_ASPECT
      const cellIndex = !cell ? NoCell.PlainCloth : cell.shown ? cell.index : NoCell.Waiting
      attribute.setXYZ(i, aspect, cellIndex, kind)
      this.aspects.add(aspect)
      if (cell?.shown) this.alphaMode = strongerAlphaMode(this.alphaMode, cell.alphaMode)
    })
    markForUpload(attribute, 0, this.wishes.length)
  }

  private hasUsableMap({ map }: Wish): boolean {
    return map !== undefined && !this.array.cells.get(map)?.failed
  }

  private choose(wish: Wish, index: number): Shown {
    const { array, lastCells } = this
    if (!this.hasUsableMap(wish)) {
      lastCells[index] = undefined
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
