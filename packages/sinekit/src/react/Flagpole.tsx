import type { ThreeElements } from '@react-three/fiber'
import { useContext, useMemo, type ReactElement, type Ref } from 'react'
import { FlagpoleGroup, onPole, poleRules, type FlagpoleOptions } from '../flag/FlagpoleGroup.js'
import { FlagContext } from './flagContext.js'
import { splitProps, useLiveEffect } from './useLiveEffect.js'

export interface FlagpoleProps extends FlagpoleOptions, Omit<ThreeElements['group'], 'args' | 'ref'> {
  /** Receives the group. */
  ref?: Ref<FlagpoleGroup>
}

/** A mast that stands on its origin, and flies the flag that is its child. */
export function Flagpole({ children, ...props }: FlagpoleProps): ReactElement {
  const [options, rest] = splitProps<FlagpoleOptions>(props, poleRules)
  const around = useContext(FlagContext)
  const inside = useMemo(
    () => ({ ...around, imposed: { ...around.imposed, ...onPole }, castShadow: true }),
    [around],
  )
  const direction = options.direction ?? around.imposed?.weather?.settings.direction
  const pole = useLiveEffect({ Class: FlagpoleGroup }, { ...options, direction })
  return (
    <primitive {...rest} object={pole}>
      <primitive object={pole.halyard}>
        <FlagContext value={inside}>{children}</FlagContext>
      </primitive>
    </primitive>
  )
}
