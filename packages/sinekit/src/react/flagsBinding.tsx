import { useContext, type ReactElement } from 'react'
import type { FlagsMesh } from '../flag/many/FlagsMesh.js'
import { manyRules, type WavingFlagsOptions } from '../flag/many/options.js'
import { flagRules } from '../flag/options.js'
import { FlagContext } from './flagContext.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface WavingFlagsProps
  extends Omit<WavingFlagsOptions, 'weather'>, Omit<MeshProps<FlagsMesh>, 'geometry'> {}

export function useFlagsElement(kind: Kind<FlagsMesh>, props: WavingFlagsProps): ReactElement {
  const weather = useContext(FlagContext).imposed?.weather
  const [options, rest] = splitProps<WavingFlagsOptions>(
    { ...props, weather },
    { ...flagRules, ...manyRules },
  )
  return <primitive castShadow={!!options.pole} {...rest} object={useLiveEffect(kind, options)} />
}
