import { Box3, Vector3 } from 'three'
import { CLUSTER_SIZE, NoCell, type FlagInstances } from '../entries/FlagInstances.js'

const box = new Box3()
const point = new Vector3()

/** Quickselect: reorders `indices` so that none before `middle` lies further along `axis` than any from there on. */
function partition(indices: Uint32Array, middle: number, origins: Float32Array, axis: number): void {
  let low = 0
  let high = indices.length - 1
  while (low < high) {
    const pivot = origins[indices[middle] * 3 + axis]
    let left = low
    let right = high
    while (left <= right) {
      while (origins[indices[left] * 3 + axis] < pivot) left++
      while (origins[indices[right] * 3 + axis] > pivot) right--
      if (left > right) break
      const kept = indices[left]
      indices[left++] = indices[right]
      indices[right--] = kept
    }
    if (right < middle) low = left
    if (left > middle) high = right
  }
}

/** Halves the flags across their longest side, again and again, as a k-d tree does. */
function split(indices: Uint32Array, origins: Float32Array): void {
  if (indices.length <= CLUSTER_SIZE) return
  box.makeEmpty()
  for (let i = 0; i < indices.length; i++) box.expandByPoint(point.fromArray(origins, indices[i] * 3))
  const { x, y, z } = box.getSize(point)
  const middle = Math.ceil(indices.length / CLUSTER_SIZE / 2) * CLUSTER_SIZE
  partition(indices, middle, origins, x >= y && x >= z ? 0 : y >= z ? 1 : 2)
  split(indices.subarray(0, middle), origins)
  split(indices.subarray(middle), origins)
}

/** Every index, in an order in which each run of `CLUSTER_SIZE` flags stands close together. Skipped ones come last. */
export function getClusterOrder(instances: FlagInstances): Uint32Array {
  const { capacity, matrix } = instances
  const order = new Uint32Array(capacity)
  const origins = new Float32Array(capacity * 3)
  let count = 0
  let firstSkipped = capacity
  for (let index = capacity - 1; index >= 0; index--) {
    order[instances.getCell(index) === NoCell.Skipped ? --firstSkipped : count++] = index
    point.fromArray(matrix.array, instances.slotOf(index) * 16 + 12).toArray(origins, index * 3)
  }
  split(order.subarray(0, count), origins)
  return order
}
