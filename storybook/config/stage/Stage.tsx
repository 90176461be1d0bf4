import type { CanvasProps } from '@react-three/fiber'
import { createContext, useEffect, useRef, useState, type ReactNode } from 'react'
import type { RendererName } from './renderers.ts'

interface StageSettings extends Pick<CanvasProps, 'frameloop'> {
  renderer: RendererName
  /** For a story that suits itself to any shape of canvas. */
  keepsZoom?: boolean
}

export const StageContext = createContext<StageSettings>({ renderer: 'webgl' })

interface StageProps extends StageSettings {
  height: number | string
  children: ReactNode
}

/** Mounts a story only while it is on screen, because a browser keeps only about 16 WebGL contexts alive. */
export function Stage({ height, children, ...settings }: StageProps) {
  const frame = useRef<HTMLDivElement>(null)
  const [onScreen, setOnScreen] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setOnScreen(changes.at(-1)!.isIntersecting))
    observer.observe(frame.current!)
    return () => observer.disconnect()
  }, [])

  return (
    <div ref={frame} style={{ position: 'relative', height, background: '#10141f' }}>
      {onScreen && (
        <StageContext key={settings.renderer} value={settings}>
          {children}
        </StageContext>
      )}
    </div>
  )
}
