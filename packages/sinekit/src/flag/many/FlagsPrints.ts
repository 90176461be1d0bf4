import type { InstancedBufferAttribute } from 'three'
import { checkArrayBytes, MAX_PICTURES } from '../../image/arrayLayout.js'
import type { PictureSource } from '../../image/Picture.js'
import { PictureArray, type Cell } from '../../image/PictureArray.js'
import { flagDesign } from '../design.js'
import { FLAG_ASPECT } from '../options.js'
import { HIDDEN, PLAIN, touch } from './instances.js'
import type { FlagEntry, WavingFlagsOptions } from './options.js'

/** Which picture each of many flags shows, and the aspect that gives it. */
export class FlagsPrints {
  readonly pictures: PictureArray
  /** Every aspect that a flag has now. */
  readonly aspects = new Set<number>()
  translucent = false
  private maps: (PictureSource | undefined)[] = []
  private coloured: boolean[] = []
  /** The cell that each flag last showed a `map` from. */
  private worn: (Cell | undefined)[] = []
  private sources = new Set<PictureSource>()
  private resolution?: number

  constructor(onArrived: () => void) {
    this.pictures = new PictureArray(onArrived)
  }

  /** Throws, before anything is loaded, if the pictures are past the limits. */
  set(entries: readonly FlagEntry[], { map, color, resolution }: WavingFlagsOptions): void {
    const maps = entries.map((entry) => entry.map || map || undefined)
    const sources = new Set<PictureSource>()
    for (const source of maps) if (source) sources.add(source)
    if (sources.size > MAX_PICTURES) {
      throw RangeError(
        `WavingFlags: flags has ${sources.size} different pictures, but may have at most ${MAX_PICTURES}.`,
      )
    }
    if (resolution) checkArrayBytes(sources.size, resolution)
    // In a list of another length, a place no longer stands for the same flag.
    if (maps.length !== this.maps.length) this.worn = []
    this.maps = maps
    this.coloured = entries.map((entry) => (entry.color ?? color) !== undefined)
    this.sources = sources
    this.resolution = resolution
    this.request()
  }

  /** Writes each flag's aspect and cell. */
  write(attribute: InstancedBufferAttribute): void {
    const { pictures, worn } = this
    const { cells } = pictures
    this.aspects.clear()
    this.translucent = false
    this.maps.forEach((map, i) => {
      const own = map && !cells.get(map)!.failed
      let cell = own ? cells.get(map) : this.coloured[i] ? undefined : cells.get(flagDesign())
      // The old picture stays until the new one is ready.
      if (own && !cell!.shown && worn[i] && pictures.shows(worn[i])) {
        cell!.preferredIndex = worn[i].index
        cell = worn[i]
      }
      worn[i] = own ? cell : undefined
      const aspect = own && cell!.shown ? cell!.aspect : -FLAG_ASPECT
      attribute.setX(i, aspect).setZ(i, !cell ? PLAIN : cell.shown ? cell.index : HIDDEN)
      this.aspects.add(Math.abs(aspect))
      this.translucent ||= !!cell?.translucent
    })
    touch(attribute, 0, this.maps.length)
  }

  /** Asks for the pictures, and for the built-in design if any flag has neither picture nor colour. */
  request(): void {
    const { cells } = this.pictures
    const needsDesign = this.maps.some((map, i) => !this.coloured[i] && (!map || cells.get(map)?.failed))
    this.pictures.set(needsDesign ? new Set([...this.sources, flagDesign()]) : this.sources, this.resolution)
  }
}
