import { Color, Matrix3, NearestFilter, Vector2, type Texture } from 'three'
import { hasAlphaBelow } from '../alpha.js'
import { bleed } from '../bleed.js'
import type { Picture } from '../Picture.js'
import type { PictureContext } from '../PictureContext.js'
import type { PictureImage } from '../PictureSource.js'
import { readTexels } from '../readTexels.js'
import { resample } from '../resample.js'
import { sizeWithin, type Texels } from '../texels.js'
import { isSrgb, needsSrgbDecode } from '../textures.js'
import { enlarge } from './enlarge.js'

/** A texture that is cropped or repeated is read at no more than this size. */
const MAX_SOURCE_SIDE = 2048

const identity = /* @__PURE__ */ new Matrix3()
const transform = /* @__PURE__ */ new Matrix3()

/** Changes whenever the cell's texels would. */
export function cellVersion(picture: Picture): number | string {
  const { version, texture } = picture
  if (!texture) return version
  return `${version} ${texture.wrapS} ${texture.wrapT} ${texture.magFilter} ${picture.getUvTransform(transform).elements}`
}

/** A cell has no UV transform of its own, so a texture's is applied to its texels. Rows keep their order. */
function applyTransform(source: Texels, texture: Texture, flipY: boolean, side: number): Texels {
  // Four samples to a texel, which are then averaged.
  const samples = 2 * side
  const data = new Uint8Array(samples * samples * 4)
  const uv = new Vector2()
  let out = 0
  for (let y = 0; y < samples; y++) {
    const down = (y + 0.5) / samples
    for (let x = 0; x < samples; x++) {
      texture.transformUv(uv.set((x + 0.5) / samples, flipY ? 1 - down : down))
      // `transformUv` goes by the texture's own `flipY`, which not every upload honours.
      const v = texture.flipY === flipY ? uv.y : 1 - uv.y
      const row = Math.min(source.height - 1, Math.floor(source.height * v))
      const column = Math.min(source.width - 1, Math.floor(source.width * uv.x))
      const at = (row * source.width + column) * 4
      for (let channel = 0; channel < 4; channel++) data[out++] = source.data[at + channel]
    }
  }
  return resample({ data, width: samples, height: samples }, side, side)
}

/** All cells have one colour space, so a texture that states another is converted. */
function convert({ data, width, height }: Texels, toSrgb: boolean): Texels {
  const color = new Color()
  const table = Uint8Array.from({ length: 256 }, (_, byte) => {
    color.setScalar(byte / 255)
    return Math.round(255 * (toSrgb ? color.convertLinearToSRGB() : color.convertSRGBToLinear()).r)
  })
  return { data: data.map((byte, i) => (i % 4 === 3 ? byte : table[byte])), width, height }
}

/** A picture that is smaller than the cell is magnified as it would be on a lone flag. */
function readSquare(picture: Picture, image: Picture['image'], side: number, holdsSrgb: boolean): Texels {
  const { isReadable, texture } = picture
  const isHardEdged = texture?.magFilter === NearestFilter
  // A canvas is quicker, for what changes in every frame.
  if (picture.isVector || (picture.isLive && !isHardEdged))
    return readTexels({ image, isReadable }, { width: side, height: side })
  const size = { width: Math.min(side, picture.width), height: Math.min(side, picture.height) }
  const texels = readTexels({ image, isReadable }, size)
  if (isHardEdged) return resample(texels, side, side)
  return enlarge(hasAlphaBelow(texels, 1) ? bleed(texels) : texels, side, holdsSrgb)
}

/** The picture or its `copy` as a square, with its rows in their own order. Throws if it cannot be read. */
export function readCell(
  picture: Picture,
  copy: PictureImage | undefined,
  side: number,
  context: PictureContext,
): Texels {
  const { texture } = picture
  const holdsSrgb = isSrgb(texture?.colorSpace || context.colorSpace)
  const texels = picture.getUvTransform(transform).equals(identity)
    ? readSquare(picture, copy ?? picture.image, side, holdsSrgb)
    : applyTransform(
        readTexels(picture, sizeWithin(picture, MAX_SOURCE_SIDE)),
        texture!,
        picture.flipsIn(context),
        side,
      )
  return holdsSrgb === isSrgb(context.colorSpace) ? texels : convert(texels, !holdsSrgb)
}

/** A compressed or float texture as a square, top row first. */
export function readCellOnGpu({ texture }: Picture, side: number, context: PictureContext): Promise<Texels> {
  const samplesLinear = !needsSrgbDecode(texture!, context.colorSpace)
  return context.readTexture!(texture!, side, samplesLinear && isSrgb(context.colorSpace))
}
