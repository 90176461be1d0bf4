import { Color, SRGBColorSpace, Vector2, type ColorSpace, type Texture } from 'three'
import { alphaModeOf } from '../../pictures/alpha.js'
import { bleed } from '../../pictures/bleed.js'
import type { Picture } from '../../pictures/Picture.js'
import type { PictureContext } from '../../pictures/PictureContext.js'
import { readTexels } from '../../pictures/readTexels.js'
import { sizeWithin, type Texels } from '../../pictures/texels.js'
import { setSmoothSampling } from '../../pictures/textures.js'
import { createSnapshotTexture, type SnapshotPicture } from '../../materials/snapshots.js'
import { Fit, isPicture, PictureKind, UvSource, type FlagUniforms } from './FlagUniforms.js'

const MAX_SIDE = 2048

/** What one face of a flag shows. */
export interface FaceTexels {
  texels: Texels
  /** Whether the first row lies at v = 1. */
  flipY: boolean
  aspect: number
  /** A `PictureKind`. */
  kind: number
  colorSpace: ColorSpace
  /** The user's own texture, whose transform and wrapping count. */
  texture?: Texture
}

export function readFace(picture: Picture, kind: number, context: PictureContext | undefined): FaceTexels {
  const { texture } = picture
  if (texture?.matrixAutoUpdate) texture.updateMatrix()
  return {
    texels: readTexels(picture, sizeWithin(picture, MAX_SIDE)),
    flipY: picture.flipsIn(context),
    aspect: picture.width / picture.height,
    kind,
    colorSpace: (texture?.colorSpace as ColorSpace) || (context?.colorSpace ?? SRGBColorSpace),
    texture,
  }
}

/** The shares of the cloth's width and height that lie inside its padding. */
function roomOf({ kind }: FaceTexels, padding: number, clothAspect: number): Vector2 {
  const padded = isPicture(kind) ? 2 * padding : 0
  return new Vector2(1 - padded * Math.min(1, 1 / clothAspect), 1 - padded * Math.min(1, clothAspect))
}

/** How many pictures span a room of this aspect, in u and v. */
function fitScaleOf(face: FaceTexels, fitIndex: number, roomAspect: number): Vector2 {
  const ratios = new Vector2(roomAspect / face.aspect, face.aspect / roomAspect)
  const one = new Vector2(1, 1)
  if (!isPicture(face.kind) || fitIndex === Fit.stretch) return one
  return fitIndex === Fit.contain ? ratios.max(one) : ratios.min(one)
}

/** The index of the byte at which the texel under `uv` starts. */
function texelAt({ texels, flipY, texture }: FaceTexels, uv: Vector2): number {
  if (texture) {
    texture.transformUv(uv)
    // `transformUv` ends by applying the texture's own `flipY`, which is not always the one that counts.
    if (texture.flipY) uv.y = 1 - uv.y
  }
  const column = Math.min(texels.width - 1, Math.floor(uv.x * texels.width))
  const row = Math.min(texels.height - 1, Math.floor((flipY ? 1 - uv.y : uv.y) * texels.height))
  return (row * texels.width + column) * 4
}

function layOverCloth(data: Uint8ClampedArray, clothColor: Color): void {
  const color = new Color()
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255) continue
    color.setRGB(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, SRGBColorSpace)
    color.lerp(clothColor, 1 - data[at + 3] / 255).convertLinearToSRGB()
    data.set([color.r * 255, color.g * 255, color.b * 255, 255], at)
  }
}

/** The face as a plain texture over the cloth's UVs, with its fit, padding and background. It is `pictureColor` on the CPU. */
export function bakeFace(
  face: FaceTexels,
  look: FlagUniforms,
  clothAspect: number,
  mirrored: boolean,
): SnapshotPicture {
  const room = roomOf(face, look.padding, clothAspect)
  const scale = fitScaleOf(face, look.fitIndex, (clothAspect * room.x) / room.y).divide(room)
  const isBare = face.kind === PictureKind.Missing && look.hasClothColor
  const reach = room.clone().multiply(scale).clampScalar(0, 1).multiplyScalar(0.5)
  const turnsUpright = look.uvSource === UvSource.GeometryDownward && face.kind !== PictureKind.Texture
  const direction = new Vector2(mirrored ? -1 : 1, turnsUpright ? -1 : 1)
  const { width, height } = sizeWithin(
    { width: Math.ceil(face.texels.width * scale.x), height: Math.ceil(face.texels.height * scale.y) },
    MAX_SIDE,
  )

  const data = new Uint8ClampedArray(width * height * 4)
  const uv = new Vector2()
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      uv.set((x + 0.5) / width, (y + 0.5) / height)
        .subScalar(0.5)
        .multiply(scale)
        .multiply(direction)
      if (isBare || Math.abs(uv.x) > reach.x || Math.abs(uv.y) > reach.y) continue
      const from = texelAt(face, uv.addScalar(0.5))
      for (let channel = 0; channel < 4; channel++)
        data[(y * width + x) * 4 + channel] = face.texels.data[from + channel]
    }
  }
  if (look.hasClothColor) layOverCloth(data, look.clothColor)

  const texels = { data, width, height }
  const alphaMode = alphaModeOf(texels)
  const map = createSnapshotTexture(alphaMode === 'opaque' ? texels : bleed(texels), false)
  setSmoothSampling(map)
  const { magFilter, minFilter, anisotropy } = face.texture ?? map
  Object.assign(map, { magFilter, minFilter, anisotropy, colorSpace: face.colorSpace })
  return { map, alphaMode }
}
