import { useEffect } from 'react'
import { storedInput, withoutAlpha, type Store } from './inputs.js'

/** How one input should appear. */
export interface Row {
  path: string
  idle: boolean
  /** What it shows while it is not ticked. */
  inUse: unknown
}

/** leva asks this whenever its store changes. */
export const isRowShown = (store: Store, path: string): boolean => !storedInput(store, path)?.settings?.idle

function updateRow(store: Store, { path, idle, inUse }: Row): void {
  const input = storedInput(store, path)
  if (!input) return
  if (idle !== Boolean(input.settings?.idle)) store.setSettingsAtPath(path, { idle })
  const rounded = typeof inUse === 'number' ? +inUse.toFixed(input.settings?.pad) : inUse
  const shown = input.disabled ? rounded : withoutAlpha(input.value)
  if (input.value !== shown) store.set({ [path]: shown }, false)
}

/** Hides the inputs that are idle, and has each show the value in use if it is not ticked or its colour has alpha. */
export function useRows(store: Store, rows: Row[]): void {
  // `useControls` does not render again when an input that is not ticked is set from outside.
  const held = store.useStore(() => JSON.stringify(rows.map(({ path }) => store.get(path))))
  const wanted = JSON.stringify(rows)
  useEffect(() => {
    for (const row of JSON.parse(wanted) as Row[]) updateRow(store, row)
  }, [store, wanted, held])
}
