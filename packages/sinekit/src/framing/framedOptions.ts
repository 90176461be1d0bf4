import { Vector3, type Vector3Like } from 'three'
import {
  createSchema,
  errorOptions,
  withDefault,
  type OptionsOf,
  type ValuesOf,
} from '../options/optionTable.js'
import { numberBetween, type OptionType } from '../options/optionTypes.js'

const direction: OptionType<Vector3, readonly number[] | Vector3Like> = {
  allowed: 'a direction, as [x, y, z] or a Vector3',
  parse(value) {
    const parsed = Array.isArray(value)
      ? new Vector3().fromArray(value)
      : new Vector3().copy(value as Vector3Like)
    const length = Math.hypot(...parsed)
    return length > 0 && length < Infinity ? parsed.divideScalar(length) : undefined
  },
}

const ownOptions = {
  /**
   * The share of the view that is kept clear on each side, up to 0.45.
   * @default 0.05
   */
  margin: withDefault(numberBetween(0, 0.45, 'a number from 0 to 0.45'), 0.05),
  /**
   * A perspective camera's vertical field of view, in degrees. A narrow one keeps a banner from looking like a trapezoid.
   * @default 25
   */
  fov: withDefault(numberBetween(1, 150, 'a number from 1 to 150'), 25),
  /**
   * The direction from the children to the camera.
   * @default [0, 0, 1]
   */
  from: withDefault(direction, new Vector3(0, 0, 1)),
}

const framedOptions: typeof errorOptions & typeof ownOptions = { ...errorOptions, ...ownOptions }

export interface FramedOptions extends OptionsOf<typeof framedOptions> {}
export type FramedValues = ValuesOf<typeof framedOptions>

export const framedSchema = createSchema<FramedValues>('Framed', framedOptions)
