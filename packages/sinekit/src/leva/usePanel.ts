import { levaStore, useControls } from 'leva'
import type { Controls } from '../controls.js'
import type { PictureSource } from '../pictures/PictureSource.js'
import { canShow, inputsFor, valueOf, type Store } from './inputs.js'
import type { Findings, PanelRules } from './PanelRules.js'
import { usePictureFacts } from './usePictureFacts.js'
import { isRowShown, useRows } from './useRows.js'

const directions: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

/** Has Up and Down move the number field that has just got the focus by `step`. leva's own step is always 1. */
function stepWithArrows(store: Store, path: string, step: number): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || ![path, `${path}.y`].includes(field.id)) return
  field.onkeydown = (event) => {
    if (!(event.key in directions)) return
    event.preventDefault()
    event.stopPropagation()
    const typed = Number.parseFloat(field.value)
    const moved = +(typed + directions[event.key] * step * (event.shiftKey ? 10 : 1)).toFixed(9)
    if (Number.isNaN(moved)) return
    const isPair = Array.isArray(store.get(path))
    store.setValueAtPath(path, isPair ? { [field.id === path ? 'x' : 'y']: moved } : moved, true)
  }
}

export interface PanelOptions {
  /** The leva folder. Two panels with the same name share their values. */
  name?: string
  /** Whether the folder starts closed. */
  collapsed?: boolean
  /** Props to leave out of the panel. */
  omit?: readonly string[]
  /** A store from `useCreateStore`, in place of leva's global one. */
  store?: Store
}

type Values = Record<string, unknown>

function schemaFor(controls: Controls, starts: Values, name: string, store: Store): Values {
  const schema: Values = {}
  for (const [prop, control] of Object.entries(controls)) {
    const { step } = control
    for (const [key, input] of Object.entries(inputsFor(prop, control, starts[prop]))) {
      const path = `${name}.${key}`
      schema[key] = {
        ...input,
        render: () => isRowShown(store, path),
        onEditStart: step && (() => stepWithArrows(store, path, step)),
      }
    }
  }
  return schema
}

/** Shows `controls` in leva, starting from `defaults`. Returns those with the panel's values laid over them. */
export function usePanel<Props extends object>(
  controls: Controls,
  defaults: Props,
  { name, collapsed, omit = [], store }: PanelOptions & { name: string },
  rules: PanelRules<Props> = () => ({}),
): Props {
  const starts = defaults as Values
  const storeInUse = store ?? levaStore
  const offered = Object.entries(controls).filter(([prop, control]) => canShow(control, starts[prop]))
  const schema = schemaFor(Object.fromEntries(offered), starts, name, storeInUse)
  const inputs = useControls(name, schema as never, { collapsed }, { store }) as Values
  const picture = usePictureFacts((defaults as { map?: PictureSource | null }).map)

  function readProps(inUse: Findings['inUse']): Props {
    const props = { ...starts }
    for (const [prop, control] of offered) {
      if (!omit.includes(prop)) props[prop] = valueOf(prop, control, inputs, inUse?.[prop])
      // Spread as `undefined`, it would undo a prop that is written before it.
      if (props[prop] === undefined) delete props[prop]
    }
    return props as Props
  }

  const { idle, inUse } = rules(readProps({}), picture)
  useRows(
    storeInUse,
    offered.flatMap(([prop, { value, perAxis }]) => {
      const [x, y = x] = [inputs[prop] ?? inUse?.[prop] ?? value].flat()
      return Object.entries({ [prop]: x, ...(perAxis && { [`${prop}Y`]: y }) }).map(([key, shown]) => ({
        path: `${name}.${key}`,
        idle: omit.includes(prop) || idle?.[key] === true,
        inUse: shown,
      }))
    }),
  )
  return readProps(inUse)
}
