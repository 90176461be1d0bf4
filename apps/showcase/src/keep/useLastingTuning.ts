import { useEffect, useRef } from 'react'
import { recall, remember } from '../shell/deviceMemory.js'
import type { Store } from '../shell/Panel.js'

/** Each input's value by its path, or `null` where it is not ticked. */
type Settings = Record<string, unknown>

function settingsOf(store: Store): Settings {
  const inputs = store.getData() as Record<string, { value: unknown; disabled: boolean }>
  return Object.fromEntries(
    Object.entries(inputs).map(([path, { value, disabled }]) => [path, disabled ? null : value]),
  )
}

/** leva clamps a value that is out of range, and ignores one of the wrong kind. */
function apply(store: Store, settings: Settings): void {
  const inputs = store.getData() as Record<string, { optional: boolean }>
  for (const path of Object.keys(inputs).filter((each) => each in settings)) {
    if (inputs[path].optional) store.disableInputAtPath(path, settings[path] === null)
    if (settings[path] !== null) store.set({ [path]: settings[path] }, false)
  }
}

const changesFrom = (first: Settings, now: Settings): Settings =>
  Object.fromEntries(Object.entries(now).filter(([path, value]) => `${value}` !== `${first[path]}`))

/** Keeps what the visitor changes on their device. Call it after the hooks that fill the stores. Returns a reset. */
export function useLastingTuning(stores: Record<string, Store>): () => void {
  const firstSettings = useRef<Record<string, Settings>>({})
  useEffect(() => {
    const stops = Object.entries(stores).map(([name, store]) => {
      const first = (firstSettings.current[name] ??= settingsOf(store))
      apply(store, Object(recall(`keep:${name}`)) as Settings)
      return store.useStore.subscribe(() => remember(`keep:${name}`, changesFrom(first, settingsOf(store))))
    })
    return () => stops.forEach((stop) => stop())
  }, [stores])
  return () => Object.entries(stores).forEach(([name, store]) => apply(store, firstSettings.current[name]))
}
