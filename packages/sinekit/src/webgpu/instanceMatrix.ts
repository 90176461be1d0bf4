import {
  InterleavedBufferAttribute,
  type BufferGeometry,
  type InstancedBufferAttribute,
  type InterleavedBuffer,
} from 'three'
import { attribute, mat4 } from 'three/tsl'
import type { Mat4 } from './nodes.js'

const columnNames = [0, 1, 2, 3].map((column) => `instanceMatrixColumn${column}`)

export function attachInstanceMatrix(
  geometry: BufferGeometry,
  instanceMatrix: InstancedBufferAttribute,
): void {
  const buffer = instanceMatrix as unknown as InterleavedBuffer
  columnNames.forEach((name, column) =>
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, column * 4)),
  )
}

/** The matrix of the instance being drawn, on a geometry that `attachInstanceMatrix` has prepared. */
export function instanceMatrixNode(): Mat4 {
  const [x, y, z, w] = columnNames.map((name) => attribute(name, 'vec4'))
  return mat4(x, y, z, w)
}
