import type { Control, Controls } from 'sinekit/core'

export type Props = Record<string, Control['value'] | undefined>

/** Drops the noise that a slider's arithmetic leaves, as in 0.30000000000000004. */
const tidy = (value: number): number => +value.toFixed(9)

/** The props that must be written down to get this look, in the panel's order. */
export function changedProps(controls: Controls, props: Props): Props {
  const changed: Props = {}
  for (const [name, control] of Object.entries(controls)) {
    const raw = props[name]
    if (raw === undefined) continue
    const value =
      typeof raw === 'number'
        ? tidy(raw)
        : typeof raw === 'object'
          ? ([tidy(raw[0]), tidy(raw[1])] as const)
          : raw
    if (control.optional || `${value}` !== `${control.value}`) changed[name] = value
  }
  return changed
}
