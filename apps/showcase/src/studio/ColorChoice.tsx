import type { ReactElement } from 'react'

interface ColorChoiceProps {
  label: string
  /** The buttons before the colour well, and the value that each stands for. */
  options: Record<string, string | undefined>
  value: string | undefined
  onChange: (value: string | undefined) => void
}

export function ColorChoice({ label, options, value, onChange }: ColorChoiceProps): ReactElement {
  const isCustom = !Object.values(options).includes(value)
  return (
    <div className="row choice" role="group" aria-label={label}>
      {Object.entries(options).map(([name, option]) => (
        <button key={name} aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
      <label className="button well" data-chosen={isCustom}>
        Colour
        <input
          type="color"
          value={value?.startsWith('#') ? value : '#7fb8e8'}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
    </div>
  )
}
