/** Browsers fail requests once a thousand or so are open, and decoded files would pile up in memory. */
const MAX_DOWNLOADS = 32

let running = 0
const waiting: (() => void)[] = []

/** Runs `download` when its turn comes, unless it has been cancelled by then. */
export async function inTurn<T>(signal: AbortSignal, download: () => Promise<T>): Promise<T> {
  if (running < MAX_DOWNLOADS) running++
  else await new Promise<void>((start) => waiting.push(start))
  try {
    signal.throwIfAborted()
    return await download()
  } finally {
    const next = waiting.shift()
    if (next) next()
    else running--
  }
}
