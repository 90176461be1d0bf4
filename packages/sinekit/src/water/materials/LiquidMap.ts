import {
  DataTexture,
  LinearFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  UnsignedByteType,
  type Texture,
  type Wrapping,
} from 'three'
import { copySampling, createSampling, type Sampling } from '../sharing/sampling.js'
import type { LiquidPlayer } from '../sharing/LiquidPlayer.js'

/** The texture in one map slot of a liquid's material. It has its own transform, and shows a warp that may be shared. */
export class LiquidMap extends DataTexture {
  readonly isLiquidMap = true

  /** @param original The material's own texture, or null for the picture that the options name. */
  constructor(
    readonly player: LiquidPlayer,
    readonly original: Texture | null,
  ) {
    super()
    copySampling(createSampling(), this)
    this.matrixAutoUpdate = false
    if (!original) return
    this.name = original.name
    // So that `water.material.map.repeat.set(2, 2)` reaches the original.
    Object.assign(this, { offset: original.offset, repeat: original.repeat, center: original.center })
  }

  // It has nothing of its own to upload, and `WebGPURenderer` throws if asked to.
  override set needsUpdate(value: boolean) {
    if (this.original) this.original.needsUpdate = value
  }

  /** Its matrix is set as it is warped. */
  override updateMatrix(): void {}

  /** Nothing would keep a copy moving, so this clones the original. */
  override clone(): this {
    return (this.original?.clone() ?? this.player.snapshot(this).map) as this
  }
}

export const isLiquidMap = (texture: Texture): texture is LiquidMap => 'isLiquidMap' in texture

/** What the user gave, for a texture that may have been read from a liquid's material. */
export const originalOf = (texture: Texture | null | undefined): Texture | null =>
  texture && isLiquidMap(texture) ? texture.original : (texture ?? null)

/** A warp tiles, and flow and world alignment run past the first tile. */
const tiling = (wrap: Wrapping): Wrapping => (wrap === MirroredRepeatWrapping ? wrap : RepeatWrapping)

/** The sampling with which a warp of `original` looks as that does in a stock material. */
export function getOwnSampling(original: Texture, flipY: boolean, target: Sampling): void {
  const { minFilter } = original
  target.wrapS = tiling(original.wrapS)
  target.wrapT = tiling(original.wrapT)
  target.magFilter = original.magFilter
  target.minFilter = minFilter
  target.anisotropy = original.anisotropy
  target.generateMipmaps = minFilter !== NearestFilter && minFilter !== LinearFilter
  target.flipY = flipY
  // A warp holds bytes, and as sRGB those keep the dark tones of a float texture.
  target.colorSpace = original.type === UnsignedByteType ? original.colorSpace : SRGBColorSpace
}
