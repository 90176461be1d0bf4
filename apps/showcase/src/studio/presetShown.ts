import { changedProps, type Props } from './props.js'
import type { Subject } from './subjects.js'

/** The name of the preset that these props amount to, if any. */
export function presetShown({ presets, controls }: Subject, props: Props): string | undefined {
  const spell = (some: Props): string => JSON.stringify(changedProps(controls, some))
  return Object.keys(presets).find((name) => spell(presets[name].props) === spell(props))
}
