import type { ReactElement } from 'react'
import type { Cycle } from './useCycle.js'

interface ScrubberProps {
  label: string
  cycle: Cycle
}

/** A slider that holds the cycle still for as long as a pointer or a key is down on it. */
export function Scrubber({ label, cycle: { t, setT, setHeld } }: ScrubberProps): ReactElement {
  const release = (): void => setHeld(false)
  return (
    <div className="scrubber">
      <code>t = {t.toFixed(2)}</code>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={0.99}
        step={0.01}
        value={t}
        onChange={({ target }) => setT(target.valueAsNumber)}
        onPointerDown={({ button }) => setHeld(button === 0)}
        onKeyDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyUp={release}
        onBlur={release}
      />
    </div>
  )
}
