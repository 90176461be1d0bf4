import type { NumberOrPair } from '../options/optionTypes.js'
import type { Time } from '../time/timeOptions.js'
import type { PictureFacts } from './usePictureFacts.js'

/** What a panel must know of how a component's props bear on each other. */
export interface Findings {
  /** True for each input that would change nothing. The second of a pair is named as `wavesY`. */
  idle?: Record<string, boolean>
  /** What the component uses for a prop that is left out, where that is not its control's `value`. */
  inUse?: Record<string, NumberOrPair | string | boolean | undefined>
}

export type PanelRules<Props> = (props: Props, picture: PictureFacts | undefined) => Findings

export const idleInTime = ({ time }: { time?: Time }): Findings['idle'] => ({
  paused: typeof time === 'number',
})

export const idleUnlit = (isLit: boolean): Findings['idle'] => ({
  roughness: !isLit,
  metalness: !isLit,
})
