import type { Args } from '@storybook/react-vite'

/** Storybook has no control for a pair of numbers, so each of these props is two args, as `flowX` and `flowY`. */
export const pairProps = ['flow', 'repeat', 'offset'] as const

export const axes = ['X', 'Y'] as const

/** A story's args for one pair. */
export const pair = (prop: (typeof pairProps)[number], x: number, y: number): Args => ({
  [`${prop}X`]: x,
  [`${prop}Y`]: y,
})

/** Puts each pair together again. */
export function joinPairs(args: Args): Args {
  const props = { ...args }
  for (const prop of pairProps) {
    if (`${prop}X` in args) props[prop] = axes.map((axis) => args[prop + axis])
    for (const axis of axes) delete props[prop + axis]
  }
  return props
}
