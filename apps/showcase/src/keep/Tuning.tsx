import { useState, type ReactElement } from 'react'
import { Choice } from '../shell/Choice.js'
import { Panel, type Store } from '../shell/Panel.js'

/** Where keep.css floats the panel beside the keep. Elsewhere the open panel takes the title's place. */
const ROOMY = '(width >= 1000px) and (height >= 600px) and (aspect-ratio >= 4 / 3)'

interface TuningProps {
  stores: Record<string, Store>
  onReset: () => void
}

/** One leva panel at a time. leva's own folders would do, but a keyboard cannot open them. */
export function Tuning({ stores, onReset }: TuningProps): ReactElement {
  const names = Object.keys(stores)
  const [shown, setShown] = useState(names[0])
  const [startsOpen] = useState(() => matchMedia(ROOMY).matches)
  return (
    <details className="tuning" open={startsOpen}>
      <summary>Tune the scene</summary>
      <Choice label="Part to tune" options={names} value={shown} onChange={setShown} />
      <Panel key={shown} store={stores[shown]} />
      <button className="reset" onClick={onReset}>
        Reset the scene
      </button>
    </details>
  )
}
