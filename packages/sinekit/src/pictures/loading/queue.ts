/** Browsers fail requests once a thousand or so are open, and decoded files would pile up in memory. */
const MAX_DOWNLOADS = 32

let running = 0
const waiting: (() => void)[] = []

function endTurn(): void {
  const next = waiting.shift()
  if (next) next()
  else running--
}

/** Runs `download` when its turn comes, unless it has been cancelled by then. */
export async function inTurn<T>(signal: AbortSignal, download: () => Promise<T>): Promise<T> {
  if (running < MAX_DOWNLOADS) running++
  else await new Promise<void>((start) => waiting.push(start))
  if (signal.aborted) {
    endTurn()
    throw signal.reason
  }
  try {
    return await download()
  } finally {
    // Those behind a cancelled download are often about to be cancelled too, and should not start first.
    if (signal.aborted) setTimeout(endTurn, 20)
    else endTurn()
  }
}
