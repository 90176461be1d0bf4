import { Matrix3, Vector2 } from 'three'
import type { Picture } from './Picture.js'
import { checkReadable, readTexels } from './readTexels.js'
import { resample } from './resample.js'
import { sizeWithSide, type Texels } from './texels.js'
import { uvTransformOf } from './textures.js'

/** A texture that is cropped or repeated is read at no more than this size. */
const MAX_SOURCE_SIDE = 2048

const identity = /* @__PURE__ */ new Matrix3()
const transform = /* @__PURE__ */ new Matrix3()

/** Changes whenever `cellTexels` would. */
export function cellVersion(picture: Picture): string {
  const { version, texture } = picture
  return `${version} ${texture?.wrapS} ${texture?.wrapT} ${uvTransformOf(picture, transform).elements}`
}

/** The picture as a square. A cell has no UV transform of its own, so a texture's is applied here. */
export function cellTexels(picture: Picture, side: number): Texels {
  checkReadable(picture)
  if (uvTransformOf(picture, transform).equals(identity)) return readTexels(picture, side, side)

  const { texture, flipY } = picture
  const longest = Math.min(MAX_SOURCE_SIDE, Math.max(picture.width, picture.height))
  const { data: from, width, height } = readTexels(picture, ...sizeWithSide(picture, longest))
  // Four samples to a texel, which are then averaged.
  const samples = 2 * side
  const data = new Uint8Array(samples * samples * 4)
  const uv = new Vector2()
  for (let y = 0, out = 0; y < samples; y++) {
    const down = (y + 0.5) / samples
    for (let x = 0; x < samples; x++) {
      texture!.transformUv(uv.set((x + 0.5) / samples, flipY ? 1 - down : down))
      // `transformUv` goes by the texture's own `flipY`, which a bitmap ignores.
      const row = Math.min(height - 1, Math.floor(height * (texture!.flipY === flipY ? uv.y : 1 - uv.y)))
      const at = (row * width + Math.min(width - 1, Math.floor(width * uv.x))) * 4
      for (let channel = 0; channel < 4; channel++) data[out++] = from[at + channel]
    }
  }
  return resample({ data, width: samples, height: samples }, side, side)
}
