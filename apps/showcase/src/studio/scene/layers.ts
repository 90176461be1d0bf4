import { parts, type Part } from '../parts.js'
import { changedProps, type Props } from '../props.js'
import { mainPart, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'

export interface Layer {
  /** Where the settings hold its props. */
  field: 'props' | 'pole' | 'wind'
  part: Part
  props: Props
}

/** The components that show these settings, from the innermost out. The stage and the snippet both follow it. */
export function layersOf(subject: Subject, settings: Settings): Layer[] {
  const { cloth, pole, wind } = settings
  const part = mainPart(subject, settings)
  // A pole decides where its flag is pinned.
  const props = changedProps(part.controls, {
    ...settings.props,
    ...(pole && { pin: undefined, anchor: undefined }),
  })
  // A <Wind> moves only flags that are pinned.
  const needsPin = wind && !pole && !cloth && !props.pin
  const layers: Layer[] = [{ field: 'props', part, props: needsPin ? { ...props, pin: 'left' } : props }]
  if (pole) layers.push({ field: 'pole', part: parts.pole, props: pole })
  if (wind) layers.push({ field: 'wind', part: parts.wind, props: wind })
  return layers
}
