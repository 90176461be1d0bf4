import { createRoot, useThree, type RootState } from '@react-three/fiber'
import { Suspense, useEffect, type ReactElement } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Backdrop } from '../Backdrop.js'
import { encodeLoop, type Video } from './encode.js'
import type { LoopPlan } from './plan.js'

const LONGEST_SIDE = 1280

interface Recording {
  /** The live view, whose camera and shape the video takes. */
  view: RootState
  plan: LoopPlan
  effect: (time: () => number) => ReactElement
  signal: AbortSignal
  onProgress: (share: number) => void
}

function Mounted({ onMount }: { onMount: (state: RootState) => void }): null {
  const get = useThree((state) => state.get)
  useEffect(() => onMount(get()), [onMount, get])
  return null
}

/** Draws the loop on a canvas of its own, so that nothing done to the page meanwhile gets into it. */
export async function recordLoop({ view, plan, effect, signal, onProgress }: Recording): Promise<Video> {
  const live = view.gl.domElement
  const scale = Math.min(1, LONGEST_SIDE / Math.max(live.width, live.height))
  // H.264 takes only even sizes.
  const [width, height] = [live.width, live.height].map((side) => 2 * Math.round((side * scale) / 2))
  const canvas = document.createElement('canvas')
  const root = createRoot(canvas)
  let now = 0
  try {
    await root.configure({
      size: { width, height, top: 0, left: 0 },
      dpr: 1,
      frameloop: 'never',
      camera: view.camera.clone(),
      gl: { preserveDrawingBuffer: true },
    })
    const state = await new Promise<RootState>((resolve, reject) => {
      root.render(
        <ErrorBoundary fallback={null} onError={reject}>
          <Suspense>
            <Backdrop />
            {effect(() => now)}
            <Mounted onMount={resolve} />
          </Suspense>
        </ErrorBoundary>,
      )
    })
    return await encodeLoop(canvas, plan, async (time) => {
      onProgress(time / plan.seconds)
      // Lets the page paint the progress bar and hear Cancel.
      await new Promise((resolve) => setTimeout(resolve))
      signal.throwIfAborted()
      now = time
      state.advance(time)
    })
  } finally {
    root.unmount()
  }
}
