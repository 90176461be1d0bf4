import { memo, useImperativeHandle, useState, type ReactElement, type ReactNode, type Ref } from 'react'
import { PhasePlaces } from '../flag/wind/phases.js'
import { Weather, windSchema, type WindOptions } from '../flag/wind/Weather.js'
import { WindContext } from './contexts.js'
import { splitProps, useOptions } from './useOptions.js'

export interface WindProps extends WindOptions {
  /** Every pinned flag among these takes the wind. Flags with no `time` or `paused` take those too. */
  children?: ReactNode
  /** Receives the `Weather`. */
  ref?: Ref<Weather>
}

/** One wind for all the flags inside it. */
export const Wind = /* @__PURE__ */ memo(function Wind({ children, ref, ...props }: WindProps): ReactElement {
  const [wind] = useState(() => ({ weather: new Weather(), phases: new PhasePlaces() }))
  useImperativeHandle(ref, () => wind.weather, [wind])
  useOptions(wind.weather, splitProps(props, windSchema).options)
  return <WindContext value={wind}>{children}</WindContext>
})
