import { useContext, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { StageContext } from './Stage.tsx'

const style = { padding: 10, font: '14px system-ui', color: '#fff', background: '#000' }

/** A line of text under the story. The story makes room for it, so it never covers the story's own controls. */
export function Note({ role, children }: { role: 'alert' | 'status'; children: ReactNode }) {
  const { notes } = useContext(StageContext)
  return createPortal(
    <div role={role} style={style}>
      {children}
    </div>,
    notes,
  )
}
