import type { ReactElement } from 'react'
import type { FlagMesh } from '../flag/FlagMesh.js'
import { flagRules, type WavingFlagOptions } from '../flag/options.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useFirstLoad, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface WavingFlagProps extends WavingFlagOptions, MeshProps<FlagMesh> {}

export function useFlagElement(kind: Kind<FlagMesh>, props: WavingFlagProps): ReactElement {
  const [options, rest] = splitProps<WavingFlagOptions>(props, flagRules)
  useFirstLoad(options.map, options.backMap)
  return <primitive {...rest} object={useLiveEffect(kind, options)} />
}
