import { Vector2, type Texture } from 'three'

/** The values of `PassUniforms.order`. */
export const ShiftOrder = {
  /** Each shift goes by the output texel. */
  Independent: 0,
  /** Mode xy: the shifted x picks the y shift. */
  RowsFirst: 1,
  /** Mode yx: the shifted y picks the x shift. */
  ColumnsFirst: 2,
} as const

/** The uniforms of the GPU back end's pass. Switches are 0 or 1. */
export class PassUniforms {
  source: Texture | null = null
  rowShifts: Texture | null = null
  columnShifts: Texture | null = null
  /** W and H. */
  sourceSize = new Vector2()
  /** The picture's own size where that is smaller, so that its texels stay chunky. */
  texelGrid = new Vector2()
  sourceLevel = 0
  order: number = ShiftOrder.Independent
  clampsEdges = 0
  /** Whether the first row lies at v = 1. */
  flipsSource = 0
  flipsOutput = 0
  /** Whether the source holds sRGB that the sampler does not decode. */
  sourceIsEncoded = 0
  /** Whether the output stores sRGB bytes without the hardware's help. */
  outputIsEncoded = 0
}
