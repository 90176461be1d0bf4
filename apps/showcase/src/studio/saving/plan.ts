import { Refusal } from '../Refusal.js'

const LONGEST_SECONDS = 60
/** The least time in which a gust can rise and fall and look like one. */
const GUST_SECONDS = 4
/** The time at which the kit's first gust is halfway up. A lull comes just before it. */
const FIRST_GUST = 0.5
/** How far the flow may be changed, as a share of itself, before a longer loop is tried. */
const FLOW_TOLERANCE = 0.1

type Flow = readonly [number, number]

export interface Motion {
  speed: number
  flow?: Flow
  mode?: string
  edges?: string
  hasGusts?: boolean
}

export interface LoopPlan {
  seconds: number
  /** The flow to record with, where the given one would not end where it began. */
  flow?: Flow
}

/** The nearest rate, never a standstill, at which the picture slides by whole periods in this time. */
function closingRate(rate: number, seconds: number, period: number): number {
  return (Math.sign(rate) * Math.max(1, Math.round((Math.abs(rate) * seconds) / period)) * period) / seconds
}

/** The shortest recording that ends where it began. Throws a message for the user if there is none. */
export function planLoop({ speed, flow = [0, 0], mode, edges, hasGusts }: Motion): LoopPlan {
  if (speed === 0)
    throw new Refusal('At speed 0 the wave stands still, so it has no loop. Set a speed, or save a PNG.')
  const cycle = 1 / Math.abs(speed)
  if (cycle > LONGEST_SECONDS) {
    throw new Refusal(
      `One loop takes ${Math.ceil(cycle)} s at this speed, and the limit is ${LONGEST_SECONDS} s. Raise the speed.`,
    )
  }
  if (hasGusts) return { seconds: Math.ceil(GUST_SECONDS / cycle) * cycle }
  // Clamped water does not flow.
  if (edges === 'clamp') return { seconds: cycle }
  // The game's wave is two tiles long.
  const period = mode === 'quake' ? 2 : 1
  const candidates = Array.from({ length: Math.floor(LONGEST_SECONDS / cycle) }, (_, i) => {
    const seconds = (i + 1) * cycle
    const closing: Flow = [closingRate(flow[0], seconds, period), closingRate(flow[1], seconds, period)]
    const error = Math.max(...flow.map((rate, axis) => rate && Math.abs(closing[axis] / rate - 1)))
    return { seconds, closing, error }
  })
  const { seconds, closing, error } =
    candidates.find((each) => each.error <= FLOW_TOLERANCE) ?? candidates.sort((a, b) => a.error - b.error)[0]
  return { seconds, ...(error > 1e-9 && { flow: closing }) }
}

/**
 * Gusts never repeat, so their clock swings back and forth once in a loop, and never faster than in the preview.
 * A loop of a few seconds starts in the first gust, and has a short lull in its middle. The waves still run forward.
 */
export function gustTimeIn({ seconds }: LoopPlan, time: number): number {
  const rate = (2 * Math.PI) / seconds
  return FIRST_GUST + Math.cos(rate * time) / rate
}
