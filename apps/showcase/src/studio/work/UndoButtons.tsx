import { useEffect, type ReactElement } from 'react'
import type { Work } from './useWork.js'

export function UndoButtons({ work, onReset }: { work: Work; onReset: () => void }): ReactElement {
  const { undo, redo } = work
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      // A text field has an undo of its own.
      const isTyping = (event.target as Element).matches('input[type=text]')
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return
      event.preventDefault()
      const move = event.shiftKey ? redo : undo
      move?.()
    }
    addEventListener('keydown', press)
    return () => removeEventListener('keydown', press)
  }, [undo, redo])

  return (
    <div className="row undo">
      <button aria-disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button aria-disabled={!redo} onClick={redo}>
        Redo
      </button>
      <button onClick={onReset}>Reset</button>
    </div>
  )
}
