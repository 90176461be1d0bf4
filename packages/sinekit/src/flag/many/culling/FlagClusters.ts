import { CLUSTER_SIZE, type FlagInstances } from '../entries/FlagInstances.js'
import { Cluster } from './Cluster.js'
import { getClusterOrder } from './clusterOrder.js'

/** The share of clusters whose flags may have scattered before all are clustered again. */
const MAX_SCATTERED = 0.05

/** Keeps the buffers as clusters of flags that stand close together, in any order of clusters. */
export class FlagClusters {
  /** In the order of the buffers. */
  readonly list: Cluster[]

  constructor(readonly instances: FlagInstances) {
    instances.reorder(getClusterOrder(instances))
    const list = Array.from({ length: instances.capacity / CLUSTER_SIZE }, (_, id) => new Cluster(id))
    this.list = list
    this.measure()
    const sizes = list.flatMap(({ isEmpty, size }) => (isEmpty ? [] : size)).sort((a, b) => a - b)
    const medianSize = sizes[sizes.length >> 1] ?? 0
    for (const cluster of list) cluster.maxSize = 2 * Math.max(cluster.size, medianSize)

    instances.onMove = (slot) => (list[Math.floor(slot / CLUSTER_SIZE)].needsUpdate = true)
  }

  /** Brings the bounds up to date. */
  measure(): void {
    const { list } = this
    for (let i = 0; i < list.length; i++) {
      if (list[i].needsUpdate) list[i].measure(this.instances, i * CLUSTER_SIZE)
    }
  }

  /** Whether so many flags have left their neighbours that new clusters would pay. */
  isScattered(): boolean {
    const { list } = this
    let scattered = 0
    this.measure()
    for (let i = 0; i < list.length; i++) if (list[i].size > list[i].maxSize) scattered++
    return scattered > list.length * MAX_SCATTERED
  }

  /**
   * Gathers the wanted clusters at place `start`, with the fewest swaps. Those before it stay.
   *
   * @param wanted 1 at the `id` of each.
   * @returns The place after the last of them.
   */
  gather(wanted: Uint8Array, start: number): number {
    const { list } = this
    let front = start
    let back = list.length - 1
    while (front <= back) {
      if (wanted[list[front].id]) front++
      else if (!wanted[list[back].id]) back--
      else this.swap(front, back)
    }
    return front
  }

  /** Puts the buffers back in list order. */
  dissolve(): void {
    this.instances.onMove = undefined
    this.instances.reorder(this.instances.getListOrder())
  }

  private swap(a: number, b: number): void {
    const { list } = this
    const kept = list[a]
    list[a] = list[b]
    list[b] = kept
    this.instances.swap(a * CLUSTER_SIZE, b * CLUSTER_SIZE, CLUSTER_SIZE)
  }
}
