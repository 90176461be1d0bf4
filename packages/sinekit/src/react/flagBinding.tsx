import { useContext, useLayoutEffect, useState, type ReactElement } from 'react'
import type { FlagMesh } from '../flag/FlagMesh.js'
import { flagRules, type WavingFlagOptions } from '../flag/options.js'
import { FlagContext } from './flagContext.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface WavingFlagProps extends Omit<WavingFlagOptions, 'weather'>, MeshProps<FlagMesh> {}

export function useFlagElement(kind: Kind<FlagMesh>, props: WavingFlagProps): ReactElement {
  const { imposed, claimPhase, castShadow = false } = useContext(FlagContext)
  const [options, rest] = splitProps({ castShadow, ...props, ...imposed }, flagRules)
  const [ownPhase, setOwnPhase] = useState(0)
  useLayoutEffect(() => claimPhase?.(setOwnPhase), [claimPhase])
  options.phase ??= ownPhase
  return <primitive {...rest} object={useLiveEffect(kind, options, options.map, options.backMap)} />
}
