import { useControls, type useCreateStore } from 'leva'
import type { Control, Controls } from '../controls.js'

export interface PanelOptions {
  /** The leva folder. Two panels with the same name share their values. */
  name?: string
  /** Whether the folder starts closed. */
  collapsed?: boolean
  /** Props to leave out of the panel. */
  omit?: readonly string[]
  /** A store from `useCreateStore`, in place of leva's global one. */
  store?: ReturnType<typeof useCreateStore>
}

function inputFor({ value, optional, options, min, max, step }: Control, start: unknown): object {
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

/** Whether a control can show this value: a colour input takes no `Color` and no number. */
const canShow = (control: Control, start: unknown): boolean =>
  start === undefined || typeof control.value !== 'string' || typeof start === 'string'

/** Shows `controls` in leva, starting from `defaults`. Returns those with the panel's values laid over them. */
export function usePanel<Props extends object>(
  controls: Controls,
  defaults: Props,
  { name, collapsed, omit, store }: PanelOptions & { name: string },
): Props {
  const starts = defaults as Record<string, unknown>
  const schema: Record<string, object> = {}
  for (const [prop, control] of Object.entries(controls)) {
    if (!omit?.includes(prop) && canShow(control, starts[prop]))
      schema[prop] = inputFor(control, starts[prop])
  }
  const values = {
    ...(useControls(name, schema as never, { collapsed }, { store }) as Record<string, unknown>),
  }
  for (const [prop, value] of Object.entries(values)) {
    // leva takes any number that is typed, and a fraction in a whole-number prop would throw.
    if (value === undefined || !Number.isInteger(controls[prop].step)) continue
    values[prop] = Array.isArray(value) ? value.map(Math.round) : Math.round(value as number)
  }
  return { ...defaults, ...values }
}
