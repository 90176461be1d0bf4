import { useEffect, useEffectEvent, useRef } from 'react'
import { routeOf } from '../../shell/useRoute.js'

/** Older Safari throws at more than 100 writes in 30 s. */
const WRITE_EVERY_MS = 400

/** The address's query, unless it names another view. */
export function queryInAddress(path: string): string | undefined {
  const route = routeOf(location.hash)
  return route.path === path ? route.query : undefined
}

/** Keeps `query` in the address with no new entry in the history, and reports a link that is opened over it. */
export function useAddress(path: string, query: string, onLink: (query: string) => void): void {
  const writtenAt = useRef(-Infinity)
  const write = useEffectEvent(() => {
    if (queryInAddress(path) === undefined) return
    history.replaceState(null, '', `#/${path}?${query}`)
    writtenAt.current = performance.now()
  })
  const follow = useEffectEvent(() => {
    const linked = queryInAddress(path)
    // An address with no query asks for no change.
    if (linked) onLink(linked)
    else write()
  })

  useEffect(() => {
    const wait = writtenAt.current + WRITE_EVERY_MS - performance.now()
    if (wait <= 0) return write()
    const timer = setTimeout(() => write(), wait)
    return () => clearTimeout(timer)
  }, [query])

  useEffect(() => {
    const listener = (): void => follow()
    addEventListener('hashchange', listener)
    return () => removeEventListener('hashchange', listener)
  }, [])
}
