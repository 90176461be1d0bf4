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

/** Whether a control can show this value: a colour input takes no `Color` and no number, and none a function. */
const canShow = ({ value }: Control, start: unknown): boolean =>
  start === undefined || (typeof value === 'string' ? typeof start === 'string' : typeof start !== 'function')

/** One input for a prop, and for one that takes `[x, y]` a second, which sets y apart once it is ticked. */
function inputsFor(prop: string, control: Control, start: unknown): Record<string, object> {
  if (!control.perAxis) return { [prop]: inputFor(control, start) }
  const [x, y] = [start].flat()
  return {
    [prop]: inputFor(control, x),
    [`${prop}Y`]: { ...inputFor({ ...control, optional: true }, y), label: `${prop} y` },
  }
}

function valueOf(prop: string, { value, step }: Control, inputs: Record<string, unknown>): unknown {
  const [x, y] = [inputs[prop], inputs[`${prop}Y`]]
  const chosen = y === undefined ? x : [x ?? value, y]
  // leva takes any number that is typed, and a fraction in a whole-number prop would throw.
  if (chosen === undefined || !Number.isInteger(step)) return chosen
  return Array.isArray(chosen) ? chosen.map(Math.round) : Math.round(chosen as number)
}

/** Shows `controls` in leva, starting from `defaults`. Returns those with the panel's values laid over them. */
export function usePanel<Props extends object>(
  controls: Controls,
  defaults: Props,
  { name, collapsed, omit, store }: PanelOptions & { name: string },
): Props {
  const props = { ...defaults } as Record<string, unknown>
  const shown = Object.entries(controls).filter(
    ([prop, control]) => !omit?.includes(prop) && canShow(control, props[prop]),
  )
  const schema = Object.assign({}, ...shown.map(([prop, control]) => inputsFor(prop, control, props[prop])))
  const inputs = useControls(name, schema as never, { collapsed }, { store }) as Record<string, unknown>
  for (const [prop, control] of shown) {
    props[prop] = valueOf(prop, control, inputs)
    // Spread as `undefined`, it would undo a prop that is written before it.
    if (props[prop] === undefined) delete props[prop]
  }
  return props as Props
}
