import type { PictureSource } from '../pictures/PictureSource.js'
import type { OptionType } from './optionTypes.js'

export interface PictureOptions {
  /**
   * A URL, `Texture`, image, canvas, `ImageBitmap`, video, or `{ data, width, height }` with RGBA bytes, top
   * row first. It is shown upright; a `Texture` lies as it would in a stock material.
   */
  map?: PictureSource | null
}

/** A falsy value, as from `ready && url`, stands for no picture. Loading finds what else is wrong with one. */
export type PictureValue = PictureSource | false | '' | 0 | undefined

export const picture: OptionType<PictureValue> = {
  allowed: 'a URL, texture, image, canvas, video or texels',
  parse: (value) =>
    !value || typeof value === 'string' || typeof value === 'object' ? (value as PictureValue) : undefined,
}
