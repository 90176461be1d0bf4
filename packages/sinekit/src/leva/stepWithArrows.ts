import type { Store } from './inputs.js'

const directions: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

/** Has Up and Down move the number field that has just got the focus by `step`. leva's own step is always 1. */
export function stepWithArrows(store: Store, path: string, step: number): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || ![path, `${path}.y`].includes(field.id)) return
  field.onkeydown = (event) => {
    if (!(event.key in directions)) return
    event.preventDefault()
    event.stopPropagation()
    const typed = Number.parseFloat(field.value)
    const moved = +(typed + directions[event.key] * step * (event.shiftKey ? 10 : 1)).toFixed(9)
    if (Number.isNaN(moved)) return
    const isPair = Array.isArray(store.get(path))
    store.setValueAtPath(path, isPair ? { [field.id === path ? 'x' : 'y']: moved } : moved, true)
  }
}
