import type { RootState } from '@react-three/fiber'
import { useEffect, useSyncExternalStore } from 'react'
import type { Notice, Notify } from '../NoticeBar.js'
import { noticeFor } from '../Refusal.js'
import { saveLoop, savePng, type LoopFormat } from './save.js'
import type { Shot } from './shot.js'

interface Job {
  progress: number
  cancel: () => void
}

export interface Saving {
  /** Missing until the canvas exists, and during a recording. */
  save?: (format: LoopFormat | 'PNG') => Promise<void>
  /** The recording under way. */
  job?: Job
}

/** Outside React, so that a recording goes on in another view, and its outcome waits for a studio to show it. */
let status: { job?: Job; outcome?: Notice } = {}
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function publish(next: typeof status): void {
  status = next
  listeners.forEach((listener) => listener())
}

const failure = (error: unknown): Notice =>
  noticeFor(error, 'The browser could not make the file. Try again, or choose a smaller size.')

async function record(shot: Shot, format: LoopFormat): Promise<void> {
  const running = new AbortController()
  const { signal } = running
  const onProgress = (progress: number): void => publish({ job: { progress, cancel: () => running.abort() } })
  // The browser then asks before it closes or reloads the page.
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal })
  onProgress(0)
  const outcome = await saveLoop(shot, format, { signal, onProgress }).catch((error) =>
    signal.aborted ? { text: 'Recording cancelled.' } : failure(error),
  )
  running.abort()
  publish({ outcome })
}

export function useSaving(shot: Shot, view: RootState | undefined, notify: Notify): Saving {
  const { job, outcome } = useSyncExternalStore(subscribe, () => status)
  useEffect(() => {
    if (!outcome) return
    notify(outcome)
    publish({})
  }, [outcome, notify])

  if (job || !view) return { job }
  return {
    async save(format) {
      notify(undefined)
      if (format === 'PNG') notify(await savePng(shot, view).catch(failure))
      else await record(shot, format)
    },
  }
}
