import { useCreateStore } from 'leva'
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react'
import { Panel, type Store } from '../shell/Panel.js'
import { unofferedProps } from './parts.js'
import { mapsOf } from './pictures/wearing.js'
import { changedProps, type Props } from './props.js'
import { layersOf, type Layer } from './scene/layers.js'
import type { Settings } from './settings.js'
import type { Subject } from './subjects.js'
import type { Change } from './work/useWork.js'

interface TuningProps {
  subject: Subject
  settings: Settings
  change: Change
}

/** The props that would do nothing on this stage, or that have buttons of their own. */
function omitted({ field }: Layer, { pole, wind }: Settings): string[] {
  if (field === 'pole') return ['mount', 'gravity', 'trail']
  if (field === 'wind') return pole && pole.mount !== 'crossbar' ? [] : ['direction']
  return [
    'fade',
    'gravity',
    'glow',
    ...unofferedProps,
    ...(pole ? ['pin', 'anchor'] : []),
    ...(wind ? ['wind'] : []),
  ]
}

/** One component's folder in the panel. It reports each prop that the user changes there. */
function Folder({
  layer,
  store,
  settings,
  change,
}: Omit<TuningProps, 'subject'> & { layer: Layer; store: Store }): null {
  const { field, part } = layer
  // With its pictures, since the panel hides the props that those overrule.
  const [first] = useState(() => ({ ...layer.props, ...(field === 'props' && mapsOf(settings)) }))
  const values = part.useControls(first, { store, omit: omitted(layer, settings) }) as Props
  const shown = changedProps(part.controls, values)
  const reported = useRef(shown)
  const report = useEffectEvent(() => {
    const names = Object.keys(part.controls).filter(
      (name) => `${shown[name]}` !== `${reported.current[name]}`,
    )
    reported.current = shown
    const edits = Object.fromEntries(names.map((name) => [name, shown[name]]))
    if (names.length > 0)
      change((now) => ({ ...now, [field]: { ...now[field], ...edits } }), `${field} ${names}`)
  })
  useEffect(() => report())
  return null
}

/** The kit's own panels, starting from `settings`. Give it a new key when something else changes those. */
export function Tuning({ subject, settings, change }: TuningProps): ReactElement {
  const store = useCreateStore()
  return (
    <>
      {layersOf(subject, settings).map((layer) => (
        <Folder key={layer.field} {...{ layer, store, settings, change }} />
      ))}
      <Panel store={store} />
    </>
  )
}
