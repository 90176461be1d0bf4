import {
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import { Weather } from '../flag/Weather.js'
import { phaseOffset, type WindOptions } from '../flag/wind.js'
import { FlagContext, type Surroundings } from './flagContext.js'

export interface WindProps extends WindOptions {
  /** Every pinned flag among these takes the wind. Flags with no `time` or `paused` take those too. */
  children?: ReactNode
}

/** Each flag takes the lowest free place, so that the same tree always gives the same phases. */
function createPhases(): Surroundings['claimPhase'] {
  const taken = new Set<number>()
  return (onPhase) => {
    let place = 0
    while (taken.has(place)) place++
    taken.add(place)
    onPhase(phaseOffset(place))
    return () => void taken.delete(place)
  }
}

/** One wind for all the flags inside it. */
export function Wind({ children, strength, gusts, direction, time, paused }: WindProps): ReactElement {
  const [claimPhase] = useState(createPhases)
  // An inline function must not make every flag render again.
  const latestTime = useRef(time)
  useLayoutEffect(() => void (latestTime.current = time))
  const [callTime] = useState(() => () => (latestTime.current as () => number)())
  const stableTime = typeof time === 'function' ? callTime : time
  const around = useContext(FlagContext)
  const inside = useMemo(() => {
    const weather = new Weather({ strength, gusts, direction, time: stableTime, paused })
    return { ...around, imposed: { ...around.imposed, weather }, claimPhase }
  }, [around, strength, gusts, direction, stableTime, paused, claimPhase])
  return <FlagContext value={inside}>{children}</FlagContext>
}
