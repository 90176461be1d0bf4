import { DefaultLoadingManager } from 'three'
import type { LoadedImage } from './decode.js'
import { fragmentOf, loadFile } from './loadFile.js'
import { inTurn } from './queue.js'
import { requestOptionsFor } from './requestOptions.js'

/** Loads a `map` that is a URL, through three's `DefaultLoadingManager`. Rejects with the cause. */
export async function loadUrl(url: string, signal: AbortSignal): Promise<LoadedImage> {
  const manager = DefaultLoadingManager
  // This can be called while React renders, when the manager's listeners must not set state.
  await null
  manager.itemStart(url)
  try {
    const resolved = manager.resolveURL(url)
    // A modifier that looks files up by name returns no fragment.
    const target = fragmentOf(resolved) ? resolved : resolved + fragmentOf(url)
    return await inTurn(signal, () => loadFile(target, { ...requestOptionsFor(resolved), signal }))
  } catch (error) {
    if (!signal.aborted) manager.itemError(url)
    throw error
  } finally {
    manager.itemEnd(url)
  }
}
