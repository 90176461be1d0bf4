import { useSyncExternalStore } from 'react'

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

/** Follows an address of the form `#/path?query`. */
export function useRoute(): { path: string; query: string } {
  const hash = useSyncExternalStore(subscribe, () => location.hash)
  const [path, ...query] = hash.replace(/^#\/?/, '').split('?')
  return { path, query: query.join('?') }
}
