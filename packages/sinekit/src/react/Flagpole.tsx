import type { ThreeElements } from '@react-three/fiber'
import { useContext, type ReactElement, type Ref } from 'react'
import { FlagpoleGroup, onPole, poleRules, type FlagpoleOptions } from '../flag/FlagpoleGroup.js'
import { PoleContext, WindContext } from './flagContexts.js'
import { splitProps, useLiveEffect } from './useLiveEffect.js'

export interface FlagpoleProps extends FlagpoleOptions, Omit<ThreeElements['group'], 'args' | 'ref'> {
  /** Receives the group. */
  ref?: Ref<FlagpoleGroup>
}

/** A mast that stands on its origin, and flies the flag that is its child. */
export function Flagpole({ children, ...props }: FlagpoleProps): ReactElement {
  const [options, rest] = splitProps<FlagpoleOptions>(props, poleRules)
  const wind = useContext(WindContext)
  const direction = options.direction ?? wind?.weather.direction
  const pole = useLiveEffect({ create: () => new FlagpoleGroup() }, { ...options, direction })
  return (
    <primitive {...rest} object={pole}>
      <primitive object={pole.halyard}>
        <PoleContext value={onPole}>{children}</PoleContext>
      </primitive>
    </primitive>
  )
}
