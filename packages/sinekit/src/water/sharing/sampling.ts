import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three'
import type { WaterEdges } from '../warp/warpOptions.js'
import type { WaterFilter } from '../waterOptions.js'

/** How a warp's texture is uploaded and sampled. Surfaces share a warp only where all of these agree. */
export type Sampling = Pick<
  Texture,
  'wrapS' | 'wrapT' | 'magFilter' | 'minFilter' | 'anisotropy' | 'generateMipmaps' | 'flipY' | 'colorSpace'
>

export const createSampling = (): Sampling => ({
  wrapS: RepeatWrapping,
  wrapT: RepeatWrapping,
  magFilter: NearestFilter,
  minFilter: LinearMipmapLinearFilter,
  anisotropy: 1,
  generateMipmaps: true,
  flipY: true,
  colorSpace: SRGBColorSpace,
})

export function setFilter(sampling: Sampling, filter: WaterFilter): void {
  sampling.magFilter = filter === 'smooth' ? LinearFilter : NearestFilter
  sampling.anisotropy = filter === 'smooth' ? 8 : 1
}

export function setEdges(sampling: Sampling, edges: WaterEdges): void {
  sampling.wrapS = sampling.wrapT = edges === 'clamp' ? ClampToEdgeWrapping : RepeatWrapping
}

export function copySampling(source: Sampling, target: Sampling): void {
  const { wrapS, wrapT, magFilter, minFilter, anisotropy, generateMipmaps, flipY, colorSpace } = source
  Object.assign(target, {
    wrapS,
    wrapT,
    magFilter,
    minFilter,
    anisotropy,
    generateMipmaps,
    flipY,
    colorSpace,
  })
}

export const isSameSampling = (a: Sampling, b: Sampling): boolean =>
  a.wrapS === b.wrapS &&
  a.wrapT === b.wrapT &&
  a.magFilter === b.magFilter &&
  a.minFilter === b.minFilter &&
  a.anisotropy === b.anisotropy &&
  a.generateMipmaps === b.generateMipmaps &&
  a.flipY === b.flipY &&
  a.colorSpace === b.colorSpace
