import type { CanvasProps } from '@react-three/fiber'
import { createContext, useEffect, useRef, useState, type ReactNode } from 'react'
import type { RendererName } from './renderers.ts'

interface StageSettings extends Pick<CanvasProps, 'frameloop'> {
  renderer: RendererName
}

export const StageContext = createContext<StageSettings & { notes: HTMLElement }>(null!)

interface StageProps extends StageSettings {
  height: number | string
  children: ReactNode
}

/** Mounts a story only while it is on screen, because a browser keeps only about 16 WebGL contexts alive. */
export function Stage({ height, children, ...settings }: StageProps) {
  const frame = useRef<HTMLDivElement>(null)
  const [notes, setNotes] = useState<HTMLElement | null>(null)
  const [onScreen, setOnScreen] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setOnScreen(changes.at(-1)!.isIntersecting))
    observer.observe(frame.current!)
    return () => observer.disconnect()
  }, [])

  return (
    <div
      ref={frame}
      style={{ display: 'grid', grid: 'minmax(0, 1fr) auto / 100%', height, background: '#10141f' }}
    >
      <div style={{ position: 'relative' }}>
        {onScreen && notes && (
          <StageContext key={settings.renderer} value={{ ...settings, notes }}>
            {children}
          </StageContext>
        )}
      </div>
      <div ref={setNotes} />
    </div>
  )
}
