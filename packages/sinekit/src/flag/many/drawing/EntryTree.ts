import { Box3, Vector3 } from 'three'
import { HIDDEN_KIND } from './entryKinds.js'

/** A list of up to this many is one group, and so is drawn in its own order. */
const LEAF_SIZE = 16
/** The tree is built again when more than this share of its leaves have spread out or become mixed. */
const MAX_LOOSE_SHARE = 1 / 8

const point = new Vector3()

/** Entries that stand near each other: the slots of `EntryTree.order` from `start` up to `end`. */
export class EntryGroup {
  /** Of the entries' origins, in the mesh's space. */
  readonly box = new Box3()
  lowestKind = 0
  highestKind = 0
  largestScale = 0
  /** The highest index of any entry. */
  lastEntry = 0
  halves: [EntryGroup, EntryGroup] | undefined = undefined
  isStale = false
  /** The leaves below it that no longer hold near neighbours of one kind. */
  looseLeaves = 0
  /** As a leaf was built. */
  firstSpread = 0

  constructor(
    readonly start: number,
    readonly end: number,
    readonly parent: EntryGroup | undefined,
  ) {}

  get spread(): number {
    if (this.highestKind === HIDDEN_KIND) return 0
    return this.lowestKind === this.highestKind ? this.box.min.distanceTo(this.box.max) : Infinity
  }
}

/** What the tree reads of each entry. */
export interface EntryPlaces {
  /** Its origin and its largest scale. */
  readonly origins: Float32Array
  readonly kinds: Uint16Array
}

/**
 * Groups a list's entries by kind and place, so that a camera can decide about thousands at once. It only saves time:
 * what is drawn never depends on its shape.
 */
export class EntryTree {
  /** The entry in each slot. */
  order = new Uint32Array()
  private root: EntryGroup | undefined = undefined
  private leafOf: EntryGroup[] = []
  private keepsOrder = false

  constructor(private readonly entries: EntryPlaces) {}

  /** Call when an entry's place or kind has changed. */
  markChanged(entry: number): void {
    let group: EntryGroup | undefined = this.leafOf[entry]
    for (; group && !group.isStale; group = group.parent) group.isStale = true
  }

  /** The group of all entries, up to date. With `keepsOrder`, slots are in list order. */
  getRoot(count: number, keepsOrder: boolean): EntryGroup {
    const { root } = this
    if (root?.end === count && keepsOrder === this.keepsOrder) {
      this.refit(root)
      if (root.looseLeaves <= Math.max(2, (MAX_LOOSE_SHARE * count) / LEAF_SIZE)) return root
    }
    this.keepsOrder = keepsOrder
    this.order = new Uint32Array(count).map((_, entry) => entry)
    this.leafOf = new Array(count)
    return (this.root = this.build(0, count, undefined))
  }

  private build(start: number, end: number, parent: EntryGroup | undefined): EntryGroup {
    const group = new EntryGroup(start, end, parent)
    this.measure(group)
    if (end - start > LEAF_SIZE) {
      const middle = this.partition(group) ?? (start + end) >> 1
      group.halves = [this.build(start, middle, group), this.build(middle, end, group)]
    } else {
      group.firstSpread = group.spread
      for (const entry of this.order.subarray(start, end)) this.leafOf[entry] = group
    }
    return group
  }

  /** Parts a group's slots by kind, or else across its longest side. Returns where the second part starts, if there is one. */
  private partition({ start, end, box, lowestKind, highestKind }: EntryGroup): number | undefined {
    if (this.keepsOrder) return undefined
    const { order } = this
    const { origins, kinds } = this.entries
    const { x, y, z } = box.getSize(point)
    const axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2
    const byKind = lowestKind !== highestKind
    const limit = byKind ? (lowestKind + highestKind) / 2 : box.getCenter(point).getComponent(axis)
    let middle = start
    for (let slot = start; slot < end; slot++) {
      const entry = order[slot]
      if (!((byKind ? kinds[entry] : origins[4 * entry + axis]) < limit)) continue
      order[slot] = order[middle]
      order[middle++] = entry
    }
    return middle > start && middle < end ? middle : undefined
  }

  private measure(group: EntryGroup): void {
    const { order } = this
    const { origins, kinds } = this.entries
    const box = group.box.makeEmpty()
    let [lowestKind, highestKind, largestScale, lastEntry] = [0xffff, 0, 0, 0]
    for (let slot = group.start; slot < group.end; slot++) {
      const entry = order[slot]
      const kind = kinds[entry]
      if (kind < lowestKind) lowestKind = kind
      if (kind > highestKind) highestKind = kind
      if (entry > lastEntry) lastEntry = entry
      if (kind === HIDDEN_KIND) continue
      if (origins[4 * entry + 3] > largestScale) largestScale = origins[4 * entry + 3]
      box.expandByPoint(point.fromArray(origins, 4 * entry))
    }
    Object.assign(group, { lowestKind, highestKind, largestScale, lastEntry })
  }

  private refit(group: EntryGroup): void {
    if (!group.isStale) return
    group.isStale = false
    if (!group.halves) {
      this.measure(group)
      group.looseLeaves = Number(group.spread > 2 * group.firstSpread)
      return
    }
    const [a, b] = group.halves
    this.refit(a)
    this.refit(b)
    group.box.copy(a.box).union(b.box)
    group.lowestKind = Math.min(a.lowestKind, b.lowestKind)
    group.highestKind = Math.max(a.highestKind, b.highestKind)
    group.largestScale = Math.max(a.largestScale, b.largestScale)
    group.looseLeaves = a.looseLeaves + b.looseLeaves
  }
}
