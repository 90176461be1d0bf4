import type { ReactElement } from 'react'
import {
  waterRules,
  waterTextureRules,
  type QuakeWaterOptions,
  type QuakeWaterTextureOptions,
} from '../water/options.js'
import type { WaterMesh } from '../water/WaterMesh.js'
import type { WaterTexture } from '../water/WaterTexture.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useFirstLoad, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface QuakeWaterProps extends QuakeWaterOptions, MeshProps<WaterMesh> {}

export function useWaterElement(kind: Kind<WaterMesh>, props: QuakeWaterProps): ReactElement {
  const [options, rest] = splitProps<QuakeWaterOptions>(props, waterRules)
  useFirstLoad(options.map)
  const mesh = useLiveEffect(kind, options)
  return <primitive {...rest} geometry={props.geometry ?? mesh.plane} object={mesh} />
}

export function useWaterTexture(kind: Kind<WaterTexture>, options: QuakeWaterTextureOptions): WaterTexture {
  useFirstLoad(options.map)
  return useLiveEffect(kind, splitProps(options, waterTextureRules)[0])
}
