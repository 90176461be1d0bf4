// Each browser has its own decoders and upload paths, so Firefox and WebKit run these too.
import { WavingFlags } from 'sinekit'
import { describe, test } from 'vitest'
import { box, encode, gif, pngUrl, svgUrl, urlOf } from '../support/files'
import { quarters } from '../support/pictures'
import { effects, expectShown } from '../support/showing'

/** A lossless WebP of `quarters()`. Safari's canvas cannot write one, and gives a PNG with no error. */
const webp =
  'data:image/webp;base64,UklGRkYAAABXRUJQVlA4TDoAAAAvX8APAB8gFED8RWIJoR2VQIDQplSdDiEB0c2xyCCj5z/cCdgFRAIknvSkJ20MIEX0fwKOiz03HOw5'

const all = {
  ...effects,
  'many flags': ({ map }) => (
    <WavingFlags flags={[{ map }]} width={3} amplitude={0} shading="flat" resolution={256} />
  ),
}

describe.each(Object.entries(all))('%s', (_, Effect) => {
  test.each([
    ['a PNG', () => pngUrl(), 1],
    ['a JPEG', async () => urlOf(await encode(quarters(), 'image/jpeg')), 3],
    ['a GIF', () => urlOf(gif(quarters())), 1],
    ['a WebP', () => webp, 1],
    ['an SVG', () => svgUrl(box), 1],
  ])('shows %s file', (_, create, tolerance) => expectShown(Effect, create, tolerance))
})
