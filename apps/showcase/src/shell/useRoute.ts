import { useSyncExternalStore } from 'react'

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

interface Route {
  path: string
  query: string
}

/** Reads an address of the form `#/path?query`. Slashes around the path and its case do not matter. */
export function routeOf(hash: string): Route {
  const [path, ...query] = hash.slice(1).split('?')
  return { path: path.replace(/^\/+|\/+$/g, '').toLowerCase(), query: query.join('?') }
}

export const useRoute = (): Route => routeOf(useSyncExternalStore(subscribe, () => location.hash))
