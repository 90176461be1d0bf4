import { RGBAFormat, UnsignedByteType, type Color, type Material, type Texture } from 'three'
import type { Picture } from '../../../pictures/Picture.js'
import { readTexels } from '../../../pictures/readTexels.js'
import { resample } from '../../../pictures/resample.js'
import type { LiquidPlayer } from '../../sharing/LiquidPlayer.js'

const SAMPLE = { width: 32, height: 32 }
/** Reading a video or a canvas back is slow, so this many of its frames share one reading. */
const LIVE_VERSIONS = 30

type Content = Pick<Picture, 'image' | 'isReadable' | 'isLive' | 'version'>
/** A water, the hook's texture and a map of a liquid's material each have one. */
type Holder = { player?: LiquidPlayer }

interface Reading {
  image: unknown
  version: number
  /** Absent if the picture cannot be read. */
  bytes: ArrayLike<number> | undefined
}

const readings = /* @__PURE__ */ new WeakMap<object, Reading>()

function readMean(content: Content): ArrayLike<number> | undefined {
  try {
    const { data } = resample(readTexels(content, SAMPLE), 1, 1)
    return data[3] > 0 ? data : undefined
  } catch {
    // It has not arrived, is on the GPU alone, or is from another origin.
    return undefined
  }
}

function getMean(owner: object, content: Content, colorSpace: string, target: Color): Color | undefined {
  const { image, version, isLive } = content
  let reading = readings.get(owner)
  const lifetime = isLive && reading?.bytes ? LIVE_VERSIONS : 1
  if (!reading || reading.image !== image || version - reading.version >= lifetime) {
    readings.set(owner, (reading = { image, version, bytes: readMean(content) }))
  }
  const { bytes } = reading
  return bytes && target.setRGB(bytes[0] / 255, bytes[1] / 255, bytes[2] / 255, colorSpace || undefined)
}

const contentOf = (texture: Texture): Content => ({
  image: texture.image as Picture['image'],
  version: texture.version,
  isReadable: texture.format === RGBAFormat && texture.type === UnsignedByteType,
  isLive: 'isVideoTexture' in texture || 'isCanvasTexture' in texture,
})

/** The mean colour of the picture that `material` shows on `mesh`, if it has one that can be read. */
export function getMeanColor(mesh: object, material: Material, target: Color): Color | undefined {
  const { map, emissiveMap } = material as { map?: Texture | null; emissiveMap?: Texture | null }
  const texture = map ?? emissiveMap
  const warped = (texture as Holder | null | undefined)?.player
  if (warped) return getMean(warped.picture, warped.picture, texture!.colorSpace, target)
  // A water's default material has the picture in a uniform.
  const { player } = mesh as Holder
  if (player) return getMean(player.picture, player.picture, player.colorSpace, target)
  return texture ? getMean(texture, contentOf(texture), texture.colorSpace, target) : undefined
}
