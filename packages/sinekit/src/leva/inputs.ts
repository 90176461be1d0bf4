import type { useCreateStore } from 'leva'
import type { Control } from '../controls.js'
import { color } from '../options/optionTypes.js'

export type Store = ReturnType<typeof useCreateStore>

/** The parts of an input in leva's store that a panel reads. */
export interface StoredInput {
  value: unknown
  disabled: boolean
  settings?: { pad?: number; idle?: boolean }
}

export const storedInput = (store: Store, path: string): StoredInput | undefined =>
  store.getInput(path) as StoredInput | undefined

/** leva's colour field takes any alpha that is typed, and the components refuse such a colour. */
export const withoutAlpha = (value: unknown): unknown =>
  typeof value === 'string' && /^#[\da-f]{8}$/i.test(value) ? value.slice(0, -2) : value

/** leva keeps a colour in the notation that it starts in, so each starts as `#rrggbb`. A refused colour is dropped. */
function asHex(style: string): string | undefined {
  const parsed = color.parse(style)
  return parsed && `#${parsed.getHexString()}`
}

function inputFor(control: Control, given: unknown): object {
  const { value, optional, removable, options, min, max, step } = control
  const start = typeof given === 'string' && typeof value === 'string' && !options ? asHex(given) : given
  if (removable) return { value: start || value, optional: true, disabled: start === false }
  const numbers = [start ?? value].flat() as number[]
  // leva stores the number that it shows when a field loses focus, so it must show every decimal.
  const pad = Math.max(...[step, ...numbers].map((number) => `${number}`.split('.')[1]?.length ?? 0))
  // leva clamps the starting value, so the range grows to hold it.
  const range = step && { min: Math.min(min!, ...numbers), max: Math.max(max!, ...numbers), step, pad }
  return {
    value: start ?? value,
    // One range for a pair would make it an interval, whose first number cannot pass its second.
    ...(numbers.length > 1 ? { x: range, y: range, joystick: false } : range),
    ...(options && { options: [...options] }),
    ...(optional && { optional, disabled: start === undefined }),
  }
}

/** Whether a control can show this value: a colour input takes no `Color` and no number, and none a function. */
export const canShow = ({ value, removable }: Control, start: unknown): boolean =>
  start === undefined ||
  (removable && start === false) ||
  (typeof value === 'string' ? typeof start === 'string' : typeof start !== 'function')

/** One input for a prop, and for one that takes `[x, y]` a second, which sets y apart once it is ticked. */
export function inputsFor(prop: string, control: Control, start: unknown): Record<string, object> {
  if (!control.perAxis) return { [prop]: inputFor(control, start) }
  const [x, y] = [start].flat()
  return {
    [prop]: inputFor(control, x),
    [`${prop}Y`]: { ...inputFor({ ...control, optional: true }, y), label: `${prop} y` },
  }
}

/** The prop that its inputs give. `inUse` stands in for an x that is not ticked while y is. */
export function valueOf(
  prop: string,
  { value, step, removable }: Control,
  inputs: Record<string, unknown>,
  inUse: unknown,
): unknown {
  const [x, y] = [withoutAlpha(inputs[prop]), inputs[`${prop}Y`]]
  if (removable) return x ?? false
  const chosen = y === undefined ? x : [x ?? [inUse ?? value].flat()[0], y]
  // leva takes any number that is typed, and a fraction in a whole-number prop would throw.
  if (chosen === undefined || !Number.isInteger(step)) return chosen
  return Array.isArray(chosen) ? chosen.map(Math.round) : Math.round(chosen as number)
}
