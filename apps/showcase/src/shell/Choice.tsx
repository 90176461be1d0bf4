import type { ReactElement } from 'react'

interface ChoiceProps<Option> {
  label: string
  options: readonly Option[]
  value: Option | undefined
  onChange: (option: Option) => void
}

/** A row of buttons, of which at most one is pressed. */
export function Choice<Option extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Option>): ReactElement {
  return (
    <div className="row choice" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  )
}
