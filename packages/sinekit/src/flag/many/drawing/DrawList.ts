import type { Camera } from 'three'
import { fullDetailPixelsOf } from '../../detail/stride.js'
import type { View } from '../../detail/View.js'
import { isPinned } from '../../pose/FlagPose.js'
import { DrawTable } from './DrawTable.js'
import { EntryChooser, type ListEntries } from './EntryChooser.js'
import type { PatchPlan } from './patchPlans.js'
import { sortByDepth } from './sortByDepth.js'

/** What a list has to draw in this frame. */
export interface ListState extends ListEntries {
  entryCount: number
  isTransparent: boolean
  /** Whether the cloth takes several draw calls, from the coarsest to the finest. */
  hasLevels: boolean
}

/** One draw call. Each texel of its table is a run of slots: its first instance, its first slot, and its patches in x and y. */
export interface DrawCall {
  table: DrawTable
  runCount: number
  instanceCount: number
  isStale: boolean
}

/** All that decides what a camera draws of a list. */
function inputsOf(list: ListState, camera: Camera | undefined, view: View): unknown[] {
  const { instances, uniforms } = list
  const inputs: unknown[] = [
    ...[instances, instances.version, list.count, list.entryCount, list.reach, list.length],
    ...[list.keepsOrder, list.isTransparent, view.height, uniforms.sharedStrength, isPinned(uniforms)],
    fullDetailPixelsOf(uniforms, undefined),
    ...list.matrixWorld.elements,
  ]
  for (const each of camera ? [camera, ...view.cameras] : view.cameras)
    inputs.push(...each.projectionMatrix.elements, ...each.matrixWorldInverse.elements)
  return inputs
}

/** By entry. */
let depths = new Float32Array()
let strides = new Uint8Array()

/** What one view draws of a list: the entries in it, each in the detail of its size, far ones first if they blend. */
export class DrawList {
  /** The entry in each slot. */
  readonly orderTable = new DrawTable(1)
  /** The most pixels that any near flag's longer side spans. */
  largestPixels = 0
  private inputs: unknown[] = []
  /** Three numbers for each run of slots: its start, its end and its stride. */
  private runs: number[] = []
  private readonly calls: DrawCall[] = []
  private order: Uint32Array | undefined = undefined

  matches(inputs: unknown[]): boolean {
    return (
      inputs.length === this.inputs.length && inputs.every((input, i) => Object.is(input, this.inputs[i]))
    )
  }

  /** With no `camera`, nothing is culled. */
  update(list: ListState, camera: Camera | undefined, view: View, inputs: unknown[]): void {
    const { instances, entryCount, keepsOrder } = list
    this.inputs = inputs
    this.runs = []
    for (const call of this.calls) if (call) call.isStale = true
    const chooser = new EntryChooser(list, camera, view, this.addRun)
    chooser.visit(instances.tree.getRoot(entryCount, keepsOrder))
    this.largestPixels = chooser.largestPixels
    const isSorted = list.isTransparent && !keepsOrder && view.cameras.length > 0
    const order = isSorted ? this.sortFromFarToNear(list, view.cameras[0]) : instances.tree.order
    if (order !== this.order) this.orderTable.write(order)
    this.order = order
  }

  /** @param index Tells the list's draw calls apart. */
  getCall(index: number, plan: PatchPlan): DrawCall {
    const call = (this.calls[index] ??= {
      table: new DrawTable(4),
      runCount: 0,
      instanceCount: 0,
      isStale: true,
    })
    if (!call.isStale) return call
    const { runs } = this
    const texels: number[] = []
    let instanceCount = 0
    for (let i = 0, lastEnd = -1; i < runs.length; i += 3) {
      const [start, end] = [runs[i], runs[i + 1]]
      const patches = plan[runs[i + 2]]
      if (!patches) continue
      const goesOn = start === lastEnd && patches.x === texels.at(-2) && patches.y === texels.at(-1)
      if (!goesOn) texels.push(instanceCount, start, patches.x, patches.y)
      instanceCount += (end - start) * patches.x * patches.y
      lastEnd = end
    }
    call.table.write(texels)
    return Object.assign(call, { runCount: texels.length / 4, instanceCount, isStale: false })
  }

  /** The mean of `valueAt` each entry's stride. */
  getMean(valueAt: (stride: number) => number): number {
    const { runs } = this
    let [sum, count] = [0, 0]
    for (let i = 0; i < runs.length; i += 3) {
      sum += (runs[i + 1] - runs[i]) * valueAt(runs[i + 2])
      count += runs[i + 1] - runs[i]
    }
    return sum / count
  }

  dispose(): void {
    for (const call of this.calls) call?.table.dispose()
    this.orderTable.dispose()
  }

  private readonly addRun = (start: number, end: number, stride: number): void => {
    const { runs } = this
    const { length } = runs
    if (runs[length - 2] === start && runs[length - 1] === stride) runs[length - 2] = end
    else runs.push(start, end, stride)
  }

  /** Returns the entry in each slot. The runs then refer to those slots. */
  private sortFromFarToNear(
    { instances, count, matrixWorld, hasLevels }: ListState,
    camera: Camera,
  ): Uint32Array {
    const { runs } = this
    const { origins, tree } = instances
    if (strides.length < count) [depths, strides] = [new Float32Array(count), new Uint8Array(count)]
    strides.fill(0, 0, count)
    let chosen = 0
    for (let i = 0; i < runs.length; i += 3) {
      for (let slot = runs[i]; slot < runs[i + 1]; slot++) strides[tree.order[slot]] = runs[i + 2]
      chosen += runs[i + 1] - runs[i]
    }

    // In list order, so that the shape of the tree does not decide between equal depths.
    const entries = new Uint32Array(chosen)
    const { elements: m } = camera.matrixWorldInverse.clone().multiply(matrixWorld)
    for (let entry = 0, slot = 0; entry < count; entry++) {
      if (strides[entry] === 0) continue
      entries[slot++] = entry
      depths[entry] = -(
        m[2] * origins[4 * entry] +
        m[6] * origins[4 * entry + 1] +
        m[10] * origins[4 * entry + 2] +
        m[14]
      )
    }
    sortByDepth(entries, depths)

    this.runs = []
    for (let slot = 0, stride = Infinity; slot < chosen; slot++) {
      // A finer level is drawn later, so none may lie behind a coarser one.
      stride = hasLevels ? Math.min(stride, strides[entries[slot]]) : strides[entries[slot]]
      this.addRun(slot, slot + 1, stride)
    }
    return entries
  }
}

/** More views than this in one frame take turns, as do those of an app that draws with no `update` in between. */
const MAX_VIEWS = 48

/**
 * A list for each view of a frame, in the order that they are drawn. So still views upload nothing, and a shadow overwrites
 * no list that is being drawn. It does not go by cameras, as one draws all six faces of a point light's shadow.
 */
export class DrawLists {
  private readonly lists: DrawList[] = []
  private viewCount = 0

  startFrame(): void {
    this.viewCount = 0
  }

  get(state: ListState, camera: Camera | undefined, view: View): DrawList {
    const { lists } = this
    const inputs = inputsOf(state, camera, view)
    const known = lists.find((list, i) => i < this.viewCount && list.matches(inputs))
    if (known) return known
    const list = (lists[this.viewCount++ % MAX_VIEWS] ??= new DrawList())
    if (!list.matches(inputs)) list.update(state, camera, view, inputs)
    return list
  }

  dispose(): void {
    for (const list of this.lists.splice(0)) list.dispose()
    this.viewCount = 0
  }
}
