import type { ReactElement } from 'react'
import { waterRules, type QuakeWaterOptions } from '../water/options.js'
import { waterTextureRules, type QuakeWaterTextureOptions } from '../water/textureOptions.js'
import type { WaterMesh } from '../water/WaterMesh.js'
import type { WaterTexture } from '../water/WaterTexture.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface QuakeWaterProps extends QuakeWaterOptions, MeshProps<WaterMesh> {}

export function useWaterElement(kind: Kind<WaterMesh>, props: QuakeWaterProps): ReactElement {
  const [options, rest] = splitProps<QuakeWaterOptions>(props, waterRules)
  const mesh = useLiveEffect(kind, options, options.map)
  return <primitive {...rest} geometry={props.geometry ?? mesh.plane} object={mesh} />
}

export function useWaterTexture(kind: Kind<WaterTexture>, options: QuakeWaterTextureOptions): WaterTexture {
  return useLiveEffect(kind, splitProps(options, waterTextureRules)[0], options.map)
}
