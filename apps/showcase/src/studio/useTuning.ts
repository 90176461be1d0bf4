import { useCreateStore } from 'leva'
import type { Store } from '../shell/Panel.js'
import { changedProps, type Props } from './props.js'
import type { Subject } from './subjects.js'

interface Tuning {
  store: Store
  /** Those that differ from their defaults. */
  props: Props
  /** Sets these props, and returns all others to their defaults. */
  replace: (props: Props) => void
}

export function useTuning({ name, controls, useControls }: Subject, first: Props): Tuning {
  const store = useCreateStore()
  const values = useControls(first, { store, name }) as Props
  const setInput = (input: string, value: unknown, usual: unknown, optional?: boolean): void => {
    store.setValueAtPath(`${name}.${input}`, value ?? usual, false)
    if (optional) store.disableInputAtPath(`${name}.${input}`, value === undefined)
  }
  const replace = (props: Props): void => {
    for (const [prop, { value, optional, perAxis }] of Object.entries(controls)) {
      const [x, y] = perAxis ? [props[prop]].flat() : [props[prop]]
      setInput(prop, x, value, optional)
      if (perAxis) setInput(`${prop}Y`, y, value, true)
    }
  }
  return { store, props: changedProps(controls, values), replace }
}
