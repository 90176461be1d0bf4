import type { RootState } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import type { Notify } from '../useNotice.js'
import type { Props } from '../props.js'
import { saveFile } from '../save.js'
import type { Subject } from '../subjects.js'
import { planLoop, type LoopPlan, type Motion } from './plan.js'

export interface LoopExport {
  start: (view: RootState) => Promise<void>
  /** The recording under way. */
  job?: { progress: number; cancel: () => void }
}

function describe({ seconds, flow }: LoopPlan): string {
  const rates = flow?.map((rate) => +rate.toFixed(3)).join(', ')
  return `Loop of ${+seconds.toFixed(2)} s saved.${flow ? ` Its flow is [${rates}], so that it ends where it began.` : ''}`
}

export function useLoopExport(
  { Component, controls, path }: Subject,
  props: Props,
  notify: Notify,
): LoopExport {
  const [progress, setProgress] = useState<number>()
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  const start = async (view: RootState): Promise<void> => {
    const { signal } = (running.current = new AbortController())
    try {
      const plan = planLoop({ speed: controls.speed.value, ...props } as Motion)
      const exact = { ...props, ...(plan.flow && { flow: plan.flow }), paused: false }
      notify(undefined)
      setProgress(0)
      // The encoder is large, so it loads on first use.
      const { recordLoop } = await import('./record.js')
      const { file, extension } = await recordLoop({
        view,
        plan,
        signal,
        effect: (time) => <Component {...exact} time={time} />,
        onProgress: setProgress,
      })
      signal.throwIfAborted()
      saveFile(file, `sinekit-${path}${extension}`)
      notify({ text: describe(plan) })
    } catch (error) {
      notify(
        signal.aborted ? { text: 'Recording cancelled.' } : { text: (error as Error).message, isError: true },
      )
    } finally {
      setProgress(undefined)
    }
  }
  return {
    start,
    job: progress === undefined ? undefined : { progress, cancel: () => running.current?.abort() },
  }
}
