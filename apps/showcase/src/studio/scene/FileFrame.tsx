import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { sizeOf } from '../saving/shot.js'
import type { Settings } from '../settings.js'
import './fileFrame.css'

/** Gives the stage the shape of a saved file, so that both show the same. */
export function FileFrame({ settings, children }: { settings: Settings; children: ReactNode }): ReactElement {
  const { width, height } = sizeOf(settings)
  return (
    <div className="file-frame" style={{ '--aspect': width / height } as CSSProperties}>
      <div className={settings.backdrop === 'none' ? 'checkered' : undefined}>{children}</div>
    </div>
  )
}
