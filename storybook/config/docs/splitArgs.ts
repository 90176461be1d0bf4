// Storybook has no control for a list of numbers, or for a colour that may be `false`, so such a prop is several args.
import type { Args } from '@storybook/react-vite'

const [XY, XYZ] = [
  ['X', 'Y'],
  ['X', 'Y', 'Z'],
]

/** Each number is an arg, as `flowX` and `flowY`. */
export const axesOf: Record<string, string[]> = { flow: XY, repeat: XY, offset: XY, from: XYZ }

/** The switch that makes a prop `false` when it is off. */
export const switchOf: Record<string, string> = { finial: 'hasFinial' }

/** A story's args for a list of numbers. */
export const split = (prop: string, numbers: readonly number[]): Args =>
  Object.fromEntries(axesOf[prop].map((axis, i) => [prop + axis, numbers[i]]))

/** Puts each prop together again. Where only some numbers of a list are set, the others are 0. */
export function joinArgs(args: Args): Args {
  const props = { ...args }
  for (const [prop, axes] of Object.entries(axesOf)) {
    const numbers = axes.map((axis) => args[prop + axis])
    if (numbers.some((number) => number !== undefined)) props[prop] = numbers.map((number) => number ?? 0)
    for (const axis of axes) delete props[prop + axis]
  }
  for (const [prop, name] of Object.entries(switchOf)) {
    if (args[name] === false) props[prop] = false
    delete props[name]
  }
  return props
}
