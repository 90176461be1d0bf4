import type { ReactNode } from 'react'

interface NoteProps {
  role: 'alert' | 'status'
  edge: 'top' | 'bottom'
  children: ReactNode
}

const style = {
  position: 'absolute',
  padding: 10,
  font: '14px system-ui',
  color: '#fff',
  background: '#000c',
} as const

/** A line of text over the canvas. */
export function Note({ role, edge, children }: NoteProps) {
  return (
    <div role={role} style={{ ...style, [edge]: 0 }}>
      {children}
    </div>
  )
}
