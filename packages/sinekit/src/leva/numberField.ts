import type { Store } from './inputs.js'

const directions: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

/** leva stops reading a number at a comma, which is the decimal mark on many keyboards. */
function turnCommasIntoPoints(field: HTMLInputElement): void {
  const { value, selectionStart, selectionEnd } = field
  if (!value.includes(',')) return
  // React would take an assignment to `value` for its own, and would not tell leva of the edit.
  field.setRangeText(value.replaceAll(',', '.'), 0, value.length)
  field.setSelectionRange(selectionStart, selectionEnd)
}

/** Has the number field that has just got the focus take a decimal comma, and move by `step` with Up and Down. */
export function adaptNumberField(store: Store, path: string, step: number): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || ![path, `${path}.y`].includes(field.id)) return
  field.oninput = () => turnCommasIntoPoints(field)
  field.onkeydown = (event) => {
    if (!(event.key in directions)) return
    event.preventDefault()
    // leva's own step is always 1.
    event.stopPropagation()
    const typed = Number.parseFloat(field.value)
    const moved = +(typed + directions[event.key] * step * (event.shiftKey ? 10 : 1)).toFixed(9)
    if (Number.isNaN(moved)) return
    const isPair = Array.isArray(store.get(path))
    store.setValueAtPath(path, isPair ? { [field.id === path ? 'x' : 'y']: moved } : moved, true)
  }
}
