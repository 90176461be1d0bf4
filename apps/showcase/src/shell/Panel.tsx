import { LevaPanel, type useCreateStore } from 'leva'
import type { ReactElement } from 'react'
import './panel.css'
import { useSwipeGuard } from './useSwipeGuard.js'

export type Store = ReturnType<typeof useCreateStore>

const theme = {
  colors: {
    elevation1: 'var(--panel)',
    elevation2: 'var(--panel)',
    elevation3: 'var(--line)',
    accent1: 'var(--gold)',
    accent2: '#d99a2b',
    accent3: 'var(--gold)',
    highlight1: 'var(--muted)',
    toolTipBackground: 'var(--text)',
    toolTipText: 'var(--ink)',
    highlight2: '#d5cfe2',
    highlight3: 'var(--text)',
  },
  fonts: { mono: 'var(--mono)' },
  fontSizes: { root: '12px' },
  sizes: { controlWidth: '60%', numberInputMinWidth: '64px' },
}

/** A leva panel that sits in the page's own layout. */
export function Panel({ store }: { store: Store }): ReactElement {
  return (
    <div className="leva-panel" {...useSwipeGuard()}>
      <LevaPanel store={store} theme={theme} fill flat titleBar={false} hideCopyButton />
    </div>
  )
}
