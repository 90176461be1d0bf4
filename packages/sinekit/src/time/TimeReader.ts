import type { Reporter } from '../options/OptionStore.js'
import { anyNumber, isFiniteNumber } from '../options/optionTypes.js'

type TimeFunction = () => unknown

/** Gives `undefined` if the function has no usable answer, and reports one that is wrong. */
function callTime(time: TimeFunction, reporter: Reporter): number | undefined {
  try {
    const seconds = time()
    if (isFiniteNumber(seconds)) return seconds
    if (seconds !== undefined && seconds !== null) reporter.refuse('time()', seconds, anyNumber.allowed)
  } catch (cause) {
    const reason = cause instanceof Error ? ` ${cause.message}` : ''
    reporter.complain('time()', new Error(`sinekit: the time function threw.${reason}`, { cause }))
  }
  return undefined
}

interface Reading {
  seconds: number
  /** The canvas's clock when it was taken. */
  clock: number
  serial: number
}

const readings = new WeakMap<TimeFunction, Reading>()

/** Calls a `time` function once a frame, however many effects share it, as the flags in a `<Wind>` do. */
export class TimeReader {
  private lastSerial = 0

  /** `undefined` if the function fails. */
  read(time: TimeFunction, clock: number, reporter: Reporter): number | undefined {
    let reading = readings.get(time)
    // The clock may stand still, so a reading that this effect has already had is also one of an earlier frame.
    if (!reading || reading.clock !== clock || reading.serial === this.lastSerial) {
      const seconds = callTime(time, reporter)
      if (seconds === undefined) return undefined
      if (!reading) readings.set(time, (reading = { seconds, clock, serial: 0 }))
      reading.seconds = seconds
      reading.clock = clock
      reading.serial++
    }
    this.lastSerial = reading.serial
    return reading.seconds
  }
}
