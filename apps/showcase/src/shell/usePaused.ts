import { useState } from 'react'
import { recall, remember } from './deviceMemory.js'

/** The visitor's last choice, or until there is one, their wish for reduced motion. */
export function usePaused(): [boolean, (paused: boolean) => void] {
  const [paused, setPaused] = useState(() =>
    Boolean(recall('paused') ?? matchMedia('(prefers-reduced-motion: reduce)').matches),
  )
  const choose = (chosen: boolean): void => {
    remember('paused', chosen)
    setPaused(chosen)
  }
  return [paused, choose]
}
