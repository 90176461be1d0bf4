import { FlagpoleGroup } from '../flag/pole/FlagpoleGroup.js'
import type { ThreeElements } from '@react-three/fiber'
import { memo, type ReactElement, type Ref, type RefObject } from 'react'
import type { Group } from 'three'
import { poleSchema, type FlagpoleOptions } from '../flag/pole/poleOptions.js'
import { useAnimated } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export interface FlagpoleProps extends FlagpoleOptions, Omit<ThreeElements['group'], 'args' | 'ref'> {
  /** Receives the group. */
  ref?: Ref<FlagpoleGroup> | RefObject<Group | null>
}

/** A mast that stands on its origin, and flies the flag that is its child. */
export const Flagpole = /* @__PURE__ */ memo(function Flagpole({
  children,
  ...props
}: FlagpoleProps): ReactElement {
  const { options, rest } = splitProps(props, poleSchema)
  const pole = useAnimated(FlagpoleGroup)
  useOptions(pole, options)
  return (
    <primitive {...rest} object={pole}>
      <primitive object={pole.halyard}>{children}</primitive>
    </primitive>
  )
})
