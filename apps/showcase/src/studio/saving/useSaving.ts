import type { RootState } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import type { Notify } from '../NoticeBar.js'
import { capturePng } from './png.js'
import { recordLoop, type Loop } from './record.js'
import type { Shot } from './shot.js'

// The encoders are large, so each loads on first use.
const encoders = { GIF: () => import('./gif.js'), video: () => import('./video.js') }

type LoopFormat = keyof typeof encoders

export interface Saving {
  /** Missing until the canvas exists, and during a recording. */
  save?: (format: LoopFormat | 'PNG') => Promise<void>
  /** The recording under way. */
  job?: { progress: number; cancel: () => void }
}

function download(file: Blob, { subject }: Shot): string {
  const href = URL.createObjectURL(file)
  const name = `sinekit-${subject.path}.${file.type.split('/')[1]}`
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return name
}

function describe({ seconds, flow, file }: Loop): string {
  const rates = flow?.map((rate) => +rate.toFixed(3)).join(', ')
  const summary = `a loop of ${+seconds.toFixed(2)} s, ${+(file.size / 1e6).toPrecision(2)} MB.`
  return flow ? `${summary} Its flow is [${rates}], so that it ends where it began.` : summary
}

export function useSaving(shot: Shot, view: RootState | undefined, notify: Notify): Saving {
  const [progress, setProgress] = useState<number>()
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  const saveLoop = async (format: LoopFormat, signal: AbortSignal): Promise<string> => {
    // The user may turn the view during the recording.
    const viewpoint = { ...shot.viewpoint, direction: shot.viewpoint.direction.clone() }
    notify(undefined)
    setProgress(0)
    const { createEncoder } = await encoders[format]()
    const loop = await recordLoop({ ...shot, viewpoint }, { createEncoder, signal, onProgress: setProgress })
    signal.throwIfAborted()
    return `Saved ${download(loop.file, shot)}: ${describe(loop)}`
  }
  const savePng = async (): Promise<string> => `Saved ${download(await capturePng(view!, shot), shot)}.`

  const save: Saving['save'] = async (format) => {
    const { signal } = (running.current = new AbortController())
    try {
      notify({ text: await (format === 'PNG' ? savePng() : saveLoop(format, signal)) })
    } catch (error) {
      notify(
        signal.aborted ? { text: 'Recording cancelled.' } : { text: (error as Error).message, isError: true },
      )
    } finally {
      setProgress(undefined)
    }
  }
  if (progress !== undefined) return { job: { progress, cancel: () => running.current?.abort() } }
  return view ? { save } : {}
}
