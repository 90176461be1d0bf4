import type { ReactElement } from 'react'

interface ScrubberProps {
  label: string
  t: number
  onChange: (t: number) => void
}

export function Scrubber({ label, t, onChange }: ScrubberProps): ReactElement {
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
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  )
}
