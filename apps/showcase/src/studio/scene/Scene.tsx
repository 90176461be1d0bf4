import type { ReactElement, ReactNode } from 'react'
import { mapsOf } from '../pictures/wearing.js'
import type { Settings } from '../settings.js'
import type { Subject } from '../subjects.js'
import { Backdrop } from './Backdrop.js'
import { layersOf, type Layer } from './layers.js'
import { POLE, SURFACE } from './measure.js'

/** More props for each layer. */
export type Overrides = Partial<Record<Layer['field'], object>>

interface SceneProps {
  subject: Subject
  settings: Settings
  overrides: Overrides
}

export function Scene({ subject, settings, overrides }: SceneProps): ReactElement {
  const own = { props: { name: SURFACE, ...mapsOf(settings) }, pole: { name: POLE }, wind: {} }
  const wrap = (inner: ReactNode, { field, part, props }: Layer): ReactNode => (
    <part.Component {...props} {...own[field]} {...overrides[field]}>
      {inner}
    </part.Component>
  )
  return (
    <>
      <Backdrop color={settings.backdrop} />
      {layersOf(subject, settings).reduce(wrap, undefined)}
    </>
  )
}
