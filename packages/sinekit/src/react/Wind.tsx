import { useLayoutEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { windDefaults, windRules, type WindOptions } from '../flag/wind.js'
import { resolveOptions } from '../shared/rules.js'
import { WindContext } from './flagContexts.js'

export interface WindProps extends WindOptions {
  /** Every pinned flag among these takes the wind. Flags with no `time` or `paused` take those too. */
  children?: ReactNode
}

/** One wind for all the flags inside it. */
export function Wind({ children, ...options }: WindProps): ReactElement {
  const { strength, gusts, direction, time, paused } = resolveOptions(
    'Wind',
    options,
    windRules,
    windDefaults,
  )
  const [places] = useState(() => new Set<number>())
  // An inline function must not make every flag render again.
  const latestTime = useRef(time)
  useLayoutEffect(() => void (latestTime.current = time))
  const [callTime] = useState(() => () => (latestTime.current as () => number)())
  const stableTime = typeof time === 'function' ? callTime : time
  const value = useMemo(
    () => ({ weather: { strength, gusts, direction, time: stableTime, paused }, places }),
    [strength, gusts, direction, stableTime, paused, places],
  )
  return <WindContext value={value}>{children}</WindContext>
}
