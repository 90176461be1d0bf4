import fc from 'fast-check'
import type { Control } from 'sinekit/core'
import { parts, type Part } from '../../src/studio/parts.js'
import { fileSizes, type Settings } from '../../src/studio/settings.js'
import type { Subject } from '../../src/studio/subjects.js'

const hex = (digits: number) => fc.stringMatching(new RegExp(`^[0-9a-f]{${digits}}$`))
const colorOf = (digits: number) => hex(digits).map((text) => `#${text}`)
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 })

/** Whatever can be typed into a control, in its range or not. */
function anyValue({ value, options, removable, perAxis, min, max }: Control): fc.Arbitrary<unknown> {
  if (removable) return fc.oneof(fc.constant(false), anyValue({ value }))
  if (options) return fc.constantFrom(...options)
  if (typeof value === 'boolean') return fc.boolean()
  if (typeof value === 'string') return fc.oneof(colorOf(6), colorOf(8))
  const number = fc.oneof(
    fc.double(),
    fc.nat(1e6).map((share) => min! + (share / 1e6) * (max! - min!)),
  )
  const pair = fc.tuple(number, number)
  if (Array.isArray(value)) return pair
  return perAxis ? fc.oneof(number, pair) : number
}

const anyProps = ({ controls }: Part) =>
  fc.record(Object.fromEntries(Object.entries(controls).map(([name, each]) => [name, maybe(anyValue(each))])))

export function anySettings({ part, samples, isFlag }: Subject): fc.Arbitrary<Settings> {
  const picture = fc.oneof(
    fc.constantFrom('none', ...samples),
    hex(16).map((digits) => `own-${digits}`),
  )
  const shared = {
    picture,
    props: anyProps(part),
    backdrop: maybe(fc.oneof(fc.constant('none'), colorOf(6))),
    size: maybe(fc.constantFrom(...Object.keys(fileSizes))),
  }
  const flag = {
    ...shared,
    back: picture,
    pole: maybe(anyProps(parts.pole)),
    wind: maybe(anyProps(parts.wind)),
  }
  const cloth = { ...flag, cloth: fc.constant(true), props: anyProps(parts.cloth) }
  return (isFlag ? fc.oneof(fc.record(flag), fc.record(cloth)) : fc.record(shared)) as fc.Arbitrary<Settings>
}
