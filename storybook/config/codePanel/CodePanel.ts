import { createElement, useSyncExternalStore } from 'react'
import { SyntaxHighlighter } from 'storybook/internal/components'
import { addons } from 'storybook/manager-api'
import { CODE_WRITTEN } from './event.ts'

function subscribe(onChange: () => void) {
  // The channel calls its listeners before it notes the event as its last.
  const listener = () => queueMicrotask(onChange)
  addons.getChannel().on(CODE_WRITTEN, listener)
  return () => addons.getChannel().off(CODE_WRITTEN, listener)
}

/** Shows the last code sent. Storybook's own panel misses code that comes before it mounts, and shows the story object. */
export function CodePanel() {
  const code = useSyncExternalStore<string>(
    subscribe,
    () => addons.getChannel().last(CODE_WRITTEN)?.[0] ?? '',
  )
  // No JSX, as the manager has a React of its own, without the JSX runtime.
  return createElement(
    SyntaxHighlighter,
    { language: 'tsx', copyable: true, padded: true, format: false },
    code,
  )
}
