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
  const replace = (props: Props): void => {
    for (const [prop, { value, optional }] of Object.entries(controls)) {
      store.setValueAtPath(`${name}.${prop}`, props[prop] ?? value, false)
      if (optional) store.disableInputAtPath(`${name}.${prop}`, props[prop] === undefined)
    }
  }
  return { store, props: changedProps(controls, values), replace }
}
