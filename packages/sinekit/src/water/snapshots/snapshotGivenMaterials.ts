import { CanvasTexture, Matrix3, type Material, type Texture } from 'three'
import type { Texels } from '../../pictures/texels.js'
import { copySampling } from '../sharing/sampling.js'
import type { BakedUvs } from './snapshotWater.js'
import { setTextureTransform } from './textureTransform.js'
import type { LiquidMap } from '../materials/LiquidMap.js'
import type { WarpedMaps } from '../materials/WarpedMaps.js'
import { mapSlots, type MaterialWithMaps } from '../materials/mapSlots.js'

const UV_CHANNELS = [0, 1, 2, 3]

/** The plain texture for each map that could be read. */
type Frames = Map<LiquidMap, Texture>

/** `GLTFExporter` merges these two by drawing them on a canvas, which cannot draw a `DataTexture`. */
const isMergedOnExport = ({ roughnessMap, metalnessMap }: MaterialWithMaps, map: Texture): boolean =>
  roughnessMap !== metalnessMap && (map === roughnessMap || map === metalnessMap)

function toCanvasTexture(texture: Texture): Texture {
  if (typeof HTMLCanvasElement === 'undefined') return texture
  const { data, width, height } = texture.image as Texels
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0)
  const copy = new CanvasTexture(canvas)
  copySampling(texture, copy)
  return copy
}

function cloneWithFrames(liquid: WarpedMaps, frames: Frames): Material {
  const { base, view } = liquid
  liquid.followBase()
  const material = base.clone() as MaterialWithMaps
  material.alphaTest = view.alphaTest
  material.transparent = view.transparent
  for (const map of liquid.maps) {
    let frame = map.player.snapshot(map).map
    const isWarped = frame !== map.player.picture.texture
    if (isWarped && isMergedOnExport(view, map)) frame = toCanvasTexture(frame)
    if (isWarped) frames.set(map, Object.assign(frame, { name: map.name }))
    for (const slot of mapSlots) if (view[slot] === map) material[slot] = frame
  }
  return material
}

/** The UV channels that must stay as they are: those of light maps, and of any other map that is not baked. */
function keptChannelsOf(materials: Material[], baked: Texture[]): number[] {
  const slots = [...mapSlots, 'lightMap', 'aoMap']
  return materials
    .flatMap((material) => slots.map((slot) => Reflect.get(material, slot) as Texture | null | undefined))
    .flatMap((texture) => (texture && !baked.includes(texture) ? [texture.channel] : []))
}

/**
 * Stock copies of the materials, with the present frame of each warp. The first map's transform goes into the UVs,
 * which every exporter understands, and each other map keeps only how it differs from that.
 */
export function snapshotGivenMaterials(
  liquids: WarpedMaps[],
  alignsToWorld: boolean,
): { materials: Material[]; uvs: BakedUvs | undefined } {
  const frames: Frames = new Map()
  const materials = liquids.map((liquid) => cloneWithFrames(liquid, frames))
  const [leader] = frames.keys()
  if (!leader) return { materials, uvs: undefined }

  const isBaked = (map: LiquidMap): boolean => alignsToWorld || map.channel === leader.channel
  for (const [map, frame] of frames) frame.channel = map.channel
  const baked = [...frames].filter(([map]) => isBaked(map)).map(([, frame]) => frame)
  const kept = keptChannelsOf(materials, baked)
  const to = [leader.channel, ...UV_CHANNELS].find((channel) => !kept.includes(channel)) ?? leader.channel

  const undoLeader = leader.matrix.clone().invert()
  for (const [map, frame] of frames) {
    if (isBaked(map)) frame.channel = to
    if (!isBaked(map)) setTextureTransform(frame, map.matrix)
    else if (!map.matrix.equals(leader.matrix))
      setTextureTransform(frame, new Matrix3().multiplyMatrices(map.matrix, undoLeader))
  }
  return { materials, uvs: { transform: leader.matrix, from: leader.channel, to } }
}
