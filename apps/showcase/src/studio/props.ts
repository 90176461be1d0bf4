import type { Control, Controls } from 'sinekit/core'
import { MathUtils } from 'three'

export type Props = Record<string, Control['value'] | undefined>

export const isColor = (value: unknown): boolean => typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)

/** Whether the control offers this value. */
export function fits(control: Control, value: unknown): boolean {
  const { value: usual, removable, perAxis, options, min, max, step } = control
  const inRange = (number: unknown): boolean =>
    typeof number === 'number' &&
    number >= min! &&
    number <= max! &&
    (!Number.isInteger(step) || Number.isInteger(number))
  if (removable && value === false) return true
  if (options) return options.includes(value as string)
  if (typeof usual === 'number' && !(perAxis && Array.isArray(value))) return inRange(value)
  if (typeof usual === 'boolean') return typeof value === 'boolean'
  if (typeof usual === 'string') return isColor(value)
  return Array.isArray(value) && value.length === 2 && value.every(inRange)
}

/** The nearest value that a link can hold. */
function nearest({ min, max, step }: Control, value: Control['value']): Control['value'] {
  // Rounding also drops the noise that a slider's arithmetic leaves, as in 0.30000000000000004.
  const round = (number: number): number =>
    +MathUtils.clamp(number, min!, max!).toFixed(Number.isInteger(step) ? 0 : 9) || 0
  if (typeof value === 'number') return round(value)
  if (typeof value === 'object') return [round(value[0]), round(value[1])]
  return value
}

/** The props that must be written down to get this look, in the panel's order. */
export function changedProps(controls: Controls, props: Props): Props {
  const changed: Props = {}
  for (const [name, control] of Object.entries(controls)) {
    if (props[name] === undefined) continue
    const value = nearest(control, props[name])
    if (fits(control, value) && (control.optional || `${value}` !== `${control.value}`)) changed[name] = value
  }
  return changed
}
