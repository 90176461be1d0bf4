import { Color } from 'three'
import type { Texels } from '../texels.js'

/** Enough steps of linear light to tell the darkest sRGB bytes apart. */
const LIGHT_STEPS = 4095

const tableOf = (steps: number, convert: (color: Color) => number): Uint16Array =>
  Uint16Array.from({ length: steps + 1 }, (_, step) =>
    Math.round(convert(new Color().setScalar(step / steps))),
  )

let srgbTables: { toLight: Uint16Array; toByte: Uint16Array } | undefined

/** For each of `to` texels along a side of `from`: the two that it lies between, and the second one's share. */
function neighboursAlong(from: number, to: number): [number, number, number][] {
  return Array.from({ length: to }, (_, i) => {
    const at = Math.max(0, ((i + 0.5) * from) / to - 0.5)
    return [Math.floor(at), Math.min(from - 1, Math.floor(at) + 1), at % 1]
  })
}

/** A larger square, filtered as a GPU magnifies a texture: between four texels, and for sRGB in linear light. */
export function enlarge(source: Texels, side: number, isSrgb: boolean): Texels {
  const { width, height } = source
  if (width === side && height === side) return source
  const { toLight, toByte } = (srgbTables ??= {
    toLight: tableOf(255, (color) => LIGHT_STEPS * color.convertSRGBToLinear().r),
    toByte: tableOf(LIGHT_STEPS, (color) => 255 * color.convertLinearToSRGB().r),
  })
  const isEncoded = (i: number): boolean => isSrgb && (i & 3) !== 3
  const [columns, rows] = [neighboursAlong(width, side), neighboursAlong(height, side)]
  const data = new Uint8Array(side * side * 4)
  const values = new Uint16Array(source.data)
  for (let i = 0; i < values.length; i++) if (isEncoded(i)) values[i] = toLight[values[i]]

  const row = new Float32Array(width * 4)
  let out = 0
  for (const [above, below, down] of rows) {
    for (let i = 0; i < row.length; i++)
      row[i] = values[above * row.length + i] * (1 - down) + values[below * row.length + i] * down
    for (const [left, right, across] of columns) {
      for (let channel = 0; channel < 4; channel++) {
        const value = (row[left * 4 + channel] * (1 - across) + row[right * 4 + channel] * across + 0.5) | 0
        data[out++] = isEncoded(channel) ? toByte[value] : value
      }
    }
  }
  return { data, width: side, height: side }
}
