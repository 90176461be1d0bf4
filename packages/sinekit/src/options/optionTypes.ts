import { Color, MathUtils, type ColorRepresentation, type Vector2Like } from 'three'
import type { PictureSource } from '../pictures/PictureSource.js'

/** What one option may be. */
export interface OptionType<Value, Given = Value> {
  /** Turns what a user gave into the value to use, or into `undefined` if there is none. It never throws. */
  parse(value: unknown): Value | undefined
  /** What `parse` takes, in words that finish "must be …". */
  readonly allowed: string
  /** Never set. It only carries the type that a user may give. */
  readonly given?: Given
}

export type Pair = readonly [number, number]
/** One number for both axes, or `[x, y]`. */
export type NumberOrPair = number | Pair
/** The same as an option, which also takes a `Vector2`. */
export type NumberOrVector2 = NumberOrPair | Vector2Like
/** A CSS colour, a hex number, a `Color` or `[r, g, b]`. */
export type ColorLike = ColorRepresentation | readonly [number, number, number]

/** The x (axis 0) or y (axis 1) of a number or a pair. */
export const onAxis = (value: NumberOrPair, axis: number): number =>
  typeof value === 'number' ? value : value[axis]

export const isFiniteNumber = (value: unknown): value is number => Number.isFinite(value)

/** A value as an error message shows it. It is safe for anything, and short. */
export function describeValue(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  if (!Array.isArray(value)) return 'an object'
  if (value.length > 4 || depth > 0) return `an array of ${value.length}`
  return `[${value.map((item) => describeValue(item, depth + 1)).join(', ')}]`
}

/** Clamps silently, because springs and eased tweens overshoot. */
export function numberBetween(min: number, max: number, allowed: string): OptionType<number> {
  return { allowed, parse: (value) => (isFiniteNumber(value) ? MathUtils.clamp(value, min, max) : undefined) }
}

export const anyNumber = numberBetween(-Infinity, Infinity, 'a finite number')
export const nonNegative = numberBetween(0, Infinity, 'a number, 0 or more')
export const fraction = numberBetween(0, 1, 'a number from 0 to 1')

/** Rounds, and clamps at `min`. `limit` is a stated limit, so a value past it is refused. */
export function wholeNumber(min: number, limit: number): OptionType<number> {
  return {
    allowed: `a whole number from ${min} to ${limit}`,
    parse: (value) =>
      isFiniteNumber(value) && Math.round(value) <= limit ? Math.max(min, Math.round(value)) : undefined,
  }
}

export const truthy: OptionType<boolean> = { allowed: 'true or false', parse: Boolean }

export function callback<Callback>(): OptionType<Callback> {
  return {
    allowed: 'a function',
    parse: (value) => (typeof value === 'function' ? (value as Callback) : undefined),
  }
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): OptionType<Choice> {
  return {
    allowed: `one of ${choices.map((choice) => describeValue(choice)).join(', ')}`,
    parse: (value) => choices.find((choice) => choice === value),
  }
}

export function pairOf(type: OptionType<number>): OptionType<Pair, Pair | Vector2Like> {
  return {
    allowed: `[x, y], each ${type.allowed}`,
    parse(value) {
      if (Array.isArray(value) && value.length !== 2) return undefined
      const given = Array.isArray(value) ? { x: value[0], y: value[1] } : (value as Partial<Vector2Like>)
      const x = type.parse(given.x)
      const y = type.parse(given.y)
      return x === undefined || y === undefined ? undefined : [x, y]
    },
  }
}

export function oneOrPairOf(type: OptionType<number>): OptionType<NumberOrPair, NumberOrVector2> {
  const pair = pairOf(type)
  return {
    allowed: `${type.allowed}, or [x, y] of those`,
    parse: (value) => type.parse(value) ?? pair.parse(value),
  }
}

/** The styles that `Color` reads. For any other it would log a warning that does not name the prop. */
const isColorStyle = (style: string): boolean =>
  /^(#[\da-f]{3}|#[\da-f]{6}|(rgb|hsl)a?\(.*\))$/i.test(style) ||
  Object.hasOwn(Color.NAMES, style.toLowerCase())

export const color: OptionType<Color, ColorLike> = {
  allowed: 'a CSS colour with no alpha, a hex number, a Color or [r, g, b]',
  parse(value) {
    const parsed = new Color(NaN, NaN, NaN)
    if (isFiniteNumber(value)) parsed.setHex(value)
    else if (typeof value === 'string' && isColorStyle(value)) parsed.setStyle(value)
    else if (Array.isArray(value)) parsed.fromArray(value)
    else if ((value as Color).isColor) parsed.copy(value as Color)
    return [parsed.r, parsed.g, parsed.b].every(isFiniteNumber) ? parsed : undefined
  },
}

/** A falsy value, as from `ready && url`, stands for no picture. Loading finds what else is wrong with one. */
export const picture: OptionType<PictureSource | null> = {
  allowed: 'a URL, texture, image, canvas, video or texels',
  parse(value) {
    if (!value) return null
    return typeof value === 'string' || typeof value === 'object' ? (value as PictureSource) : undefined
  },
}

/** The one form of every complaint about a value. */
export function invalidValueError(owner: string, name: string, value: unknown, allowed: string): RangeError {
  return new RangeError(`${owner}: ${name} is ${describeValue(value)}, but must be ${allowed}.`)
}

/** For pure functions, which throw where an option would be clamped, rounded or left as it was. */
export function requireValue<Value>(
  owner: string,
  name: string,
  value: unknown,
  type: OptionType<Value, unknown>,
): Value {
  const parsed = value === undefined || value === null ? undefined : type.parse(value)
  const isExact = Array.isArray(value)
    ? value.every((item, i) => item === (parsed as unknown[] | undefined)?.[i])
    : typeof value !== 'number' || value === parsed
  if (parsed === undefined || !isExact) throw invalidValueError(owner, name, value, type.allowed)
  return parsed
}

export const isRef = (value: unknown): value is { current: unknown } =>
  typeof value === 'object' && value !== null && 'current' in value

/** What a ref holds now, or else the value itself. */
export const unwrapRef = (value: unknown): unknown => (isRef(value) ? value.current : value)
