import { createRoot, useFrame, useThree, type ReconcilerRoot, type RootState } from '@react-three/fiber'
import { Suspense, useEffect, type ReactElement } from 'react'
import { ErrorBoundary } from 'react-error-boundary'

function Mounted({ onMount }: { onMount: (state: RootState) => void }): null {
  const get = useThree((state) => state.get)
  useEffect(() => onMount(get()), [onMount, get])
  // With this priority, a frame moves the scene on and leaves the drawing to the recorder.
  useFrame(() => {}, 1)
  return null
}

/** A canvas outside the page, so that nothing done to the page meanwhile gets into a recording. */
export class Backstage {
  private readonly root: ReconcilerRoot<HTMLCanvasElement> = createRoot(document.createElement('canvas'))
  private takes = 0

  constructor(private readonly size: { width: number; height: number }) {}

  /** Each call starts the scene anew. */
  async mount(scene: ReactElement): Promise<RootState> {
    await this.root.configure({ size: { ...this.size, top: 0, left: 0 }, dpr: 1, frameloop: 'never' })
    return new Promise((resolve, reject) => {
      this.root.render(
        <ErrorBoundary key={this.takes++} fallback={null} onError={reject}>
          <Suspense>
            {scene}
            <Mounted onMount={resolve} />
          </Suspense>
        </ErrorBoundary>,
      )
    })
  }

  dispose(): void {
    this.root.unmount()
  }
}
