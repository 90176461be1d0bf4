import type { Args } from '@storybook/react-vite'

/** Storybook has no control for a pair of numbers, so each of these props is two args, as `flowX` and `flowY`. */
export const pairProps = ['flow', 'repeat', 'offset'] as const

export const axes = ['X', 'Y'] as const

/** A story's args for one pair. */
export const pair = (prop: (typeof pairProps)[number], x: number, y: number): Args => ({
  [`${prop}X`]: x,
  [`${prop}Y`]: y,
})

/** Puts each pair together again. Where only one of its controls is set, the other number is 0. */
export function joinPairs(args: Args): Args {
  const props = { ...args }
  for (const prop of pairProps) {
    const numbers = axes.map((axis) => args[prop + axis])
    if (numbers.some((number) => number !== undefined)) props[prop] = numbers.map((number) => number ?? 0)
    for (const axis of axes) delete props[prop + axis]
  }
  return props
}
