import { useEffect, useEffectEvent, useState } from 'react'

/** Takes a file that is dropped or pasted anywhere on the page. Returns whether one is being dragged over it. */
export function useIncomingFile(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false)
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    setDragging(false)
    const file = transfer?.files[0]
    if (!file) return
    event.preventDefault()
    onFile(file)
  })
  useEffect(() => {
    const listening = new AbortController()
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setDragging(true)
    }
    const { signal } = listening
    addEventListener('dragover', hover, { signal })
    addEventListener('dragleave', () => setDragging(false), { signal })
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal })
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal })
    return () => listening.abort()
  }, [])
  return dragging
}
