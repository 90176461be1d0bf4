import { recall, remember } from '../../shell/deviceMemory.js'

/** How many works the device keeps for each studio. */
const CAPACITY = 50

/** The queries of the works made in a studio on this device, with the latest last. */
export function keptWorks(path: string): string[] {
  // 0.2.0 kept one query, and no list.
  return [recall(`studio/${path}`)].flat().filter((query) => typeof query === 'string')
}

/** Keeps a work in place of its own earlier states. So a friend's link or another tab overwrites nothing. */
export function keepWork(path: string, query: string, replaced: string[]): void {
  const others = keptWorks(path).filter((kept) => kept !== query && !replaced.includes(kept))
  remember(`studio/${path}`, [...others, query].slice(-CAPACITY))
}
