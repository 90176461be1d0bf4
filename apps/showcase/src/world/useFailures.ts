import { useEffect, useRef, useState } from 'react'

const FIRST_WAIT_MS = 2000
const LONGEST_WAIT_MS = 30_000

/** The codes of the flags whose files have failed. They are forgotten after ever longer waits, and so tried again. */
export function useFailures(): [readonly string[], (code: string) => void] {
  const [failed, setFailed] = useState<readonly string[]>([])
  const wait = useRef(FIRST_WAIT_MS)
  useEffect(() => {
    if (!failed.length) return
    let frame = 0
    const timer = setTimeout(() => {
      wait.current = Math.min(2 * wait.current, LONGEST_WAIT_MS)
      // The wall asks for a file again only if it has drawn a frame without it, and a hidden tab draws none.
      frame = requestAnimationFrame(() => setFailed([]))
    }, wait.current)
    return () => {
      clearTimeout(timer)
      cancelAnimationFrame(frame)
    }
  }, [failed])
  return [failed, (code) => setFailed((codes) => (codes.includes(code) ? codes : [...codes, code]))]
}
