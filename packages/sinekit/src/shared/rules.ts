import type { Color } from 'three'

/** What one option may be: a test, and the same in words for the error. */
export type Rule = readonly [accepts: (value: unknown) => boolean, allowed: string]

/** One rule for every option of `Options`. */
export type Rules<Options> = Record<keyof Options, Rule>

/** One number for both axes, or `[x, y]`. */
export type NumberOrPair = number | readonly [number, number]

export const toPair = (value: NumberOrPair): readonly [number, number] =>
  typeof value === 'number' ? [value, value] : value

const numberThat = (accepts: (value: number) => boolean, allowed: string): Rule => [
  (value) => Number.isFinite(value) && accepts(value as number),
  allowed,
]

export const finite: Rule = [Number.isFinite, 'a finite number']
export const positive = /* @__PURE__ */ numberThat((value) => value > 0, 'a number above 0')
export const nonNegative = /* @__PURE__ */ numberThat((value) => value >= 0, 'a number, 0 or more')
export const fraction = /* @__PURE__ */ numberThat(
  (value) => value >= 0 && value <= 1,
  'a number from 0 to 1',
)
export const boolean: Rule = [(value) => typeof value === 'boolean', 'true or false']
export const callback: Rule = [(value) => typeof value === 'function', 'a function']
/** For what is checked elsewhere, such as pictures, whose faults go to `onError`. */
export const unchecked: Rule = [() => true, '']
export const color: Rule = [
  (value) => typeof value === 'string' || Number.isFinite(value) || (value as Color).isColor,
  'a CSS colour, a hex number or a Color',
]

export const wholeNumber = (min: number, max: number): Rule =>
  numberThat(
    (value) => Number.isInteger(value) && value >= min && value <= max,
    `a whole number from ${min} to ${max}`,
  )

export const oneOf = (choices: readonly string[]): Rule => [
  (value) => choices.includes(value as string),
  `one of ${choices.map(describe).join(', ')}`,
]

export const isPairOf = ([accepts]: Rule, value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(accepts)

export const oneOrPairOf = (rule: Rule): Rule => [
  (value) => rule[0](value) || isPairOf(rule, value),
  `${rule[1]}, or [x, y] of those`,
]

function describe(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(describe).join(', ')}]`
  return typeof value === 'string' ? `"${value}"` : `${value}`
}

export function check(owner: string, name: string, value: unknown, [accepts, allowed]: Rule): void {
  if (!accepts(value))
    throw new RangeError(`${owner}: ${name} is ${describe(value)}, but must be ${allowed}.`)
}

/** Checks `options`, and fills those that are left out, `undefined` or `null` from `defaults`. */
export function resolveOptions<Options extends object, Defaults extends Options>(
  owner: string,
  options: Options,
  rules: Rules<Options>,
  defaults: Defaults,
): Options & Required<Pick<Options, keyof Defaults & keyof Options>> {
  const resolved: Options = { ...defaults }
  for (const name in rules) {
    const value = options[name]
    if (value === undefined || value === null) continue
    check(owner, name, value, rules[name])
    resolved[name] = value
  }
  return resolved as Options & Required<Options>
}
