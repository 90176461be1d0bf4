import { levaStore, useControls } from 'leva'
import { useState } from 'react'
import type { Controls } from '../controls.js'
import type { PictureSource } from '../pictures/PictureSource.js'
import { canShow, inputsFor, valueOf, type Store } from './inputs.js'
import { adaptNumberField } from './numberField.js'
import type { Findings, PanelRules } from './PanelRules.js'
import { usePictureFacts } from './usePictureFacts.js'
import { isRowShown, useRows } from './useRows.js'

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
        onEditStart: step && (() => adaptNumberField(store, path, step)),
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
  const [schema] = useState(() => schemaFor(Object.fromEntries(offered), starts, name, storeInUse))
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
