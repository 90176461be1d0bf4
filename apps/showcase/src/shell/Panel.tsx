import { LevaPanel, type useCreateStore } from 'leva'
import type { ReactElement } from 'react'
import './panel.css'
import { useSwipeGuard } from './useSwipeGuard.js'
import { wakeDimmedRows } from './wakeDimmedRows.js'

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
  // The colour picker would take the controls' width, and for it a percentage is one of the whole window.
  sizes: { controlWidth: '60%', colorPickerWidth: '160px', numberInputMinWidth: '64px' },
}

/** A leva panel that sits in the page's own layout. */
export function Panel({ store }: { store: Store }): ReactElement {
  return (
    <div className="leva-panel" {...useSwipeGuard()} {...wakeDimmedRows}>
      <LevaPanel store={store} theme={theme} fill flat titleBar={false} hideCopyButton />
    </div>
  )
}
