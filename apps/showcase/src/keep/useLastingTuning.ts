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

const keptFor = (name: string): Settings => Object(recall(`keep:${name}`)) as Settings
const keep = (name: string, settings: Settings): void => remember(`keep:${name}`, settings)

/** Keeps what the visitor changes on their device. Call it after the hooks that fill the stores. Returns a reset. */
export function useLastingTuning(stores: Record<string, Store>): () => void {
  const firstSettings = useRef<Record<string, Settings>>({})
  useEffect(() => {
    const stops = Object.entries(stores).map(([name, store]) => {
      const first = (firstSettings.current[name] ??= settingsOf(store))
      apply(store, keptFor(name))
      let last = settingsOf(store)
      return store.useStore.subscribe(() => {
        const now = settingsOf(store)
        // Only what changed just now is written, since another tab may have tuned the rest.
        const edits = changesFrom(last, now)
        last = now
        if (Object.keys(edits).length > 0) keep(name, changesFrom(first, { ...keptFor(name), ...edits }))
      })
    })
    return () => stops.forEach((stop) => stop())
  }, [stores])
  return () => {
    for (const [name, store] of Object.entries(stores)) {
      apply(store, firstSettings.current[name])
      keep(name, {})
    }
  }
}
