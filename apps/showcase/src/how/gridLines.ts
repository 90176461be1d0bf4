import type { WavingFlagMesh } from 'sinekit/core'
import { Euler, Vector3 } from 'three'

const VIEW = new Euler(-0.75, 0, -0.22)

/** SVG paths along each row and each column of a flag's vertices, seen obliquely. */
export function gridLines(
  flag: WavingFlagMesh,
  [across, down]: readonly [number, number],
): { rows: string[]; columns: string[] } {
  const vertex = new Vector3()
  const pointAt = (column: number, row: number): string => {
    const { x, y } = flag.getVertexPosition(row * (across + 1) + column, vertex).applyEuler(VIEW)
    return `${x.toFixed(3)} ${(-y).toFixed(3)}`
  }
  const upTo = (last: number): number[] => [...Array(last + 1).keys()]
  return {
    rows: upTo(down).map(
      (row) =>
        `M${upTo(across)
          .map((column) => pointAt(column, row))
          .join(' ')}`,
    ),
    columns: upTo(across).map(
      (column) =>
        `M${upTo(down)
          .map((row) => pointAt(column, row))
          .join(' ')}`,
    ),
  }
}
