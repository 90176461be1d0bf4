import { Canvas, type CanvasProps } from '@react-three/fiber'
import { Suspense, useState, type ReactElement } from 'react'
import { ErrorBoundary, getErrorMessage, type FallbackProps } from 'react-error-boundary'
import WebGL from 'three/addons/capabilities/WebGL.js'
import { FirstFrame } from './FirstFrame.js'
import { KeyPull } from './KeyPull.js'
import { RedrawOnRestore } from './RedrawOnRestore.js'
import { SlowFrames } from './SlowFrames.js'

const hasWebGL = WebGL.isWebGL2Available()

/** Each step down about halves the pixels. */
const DPR_STEP = 0.7

interface StageProps extends Omit<CanvasProps, 'dpr'> {
  /** What a screen reader says in place of the picture. */
  label: string
  /** A paused scene's frames say nothing of the device's speed. */
  paused: boolean
  /** The highest pixel ratio. A slow device gets less, down to 1. */
  maxDpr?: number
  /** After an error, a change in these tries the scene again. */
  resetKeys?: unknown[]
}

function Failure({ error }: FallbackProps): ReactElement {
  return (
    <p className="stage-message" role="alert">
      {getErrorMessage(error)}
    </p>
  )
}

/** A canvas that draws only when something changed, and explains itself when it cannot draw. */
export function Stage({
  label,
  paused,
  maxDpr = 2,
  resetKeys,
  children,
  ...canvas
}: StageProps): ReactElement {
  const [drawn, setDrawn] = useState(false)
  // It never rises again, or a device near the limit would flicker between two ratios.
  const [affordableDpr, setAffordableDpr] = useState(maxDpr)
  if (!hasWebGL) {
    return (
      <div className="stage">
        <p className="stage-message" role="alert">
          This view needs WebGL 2, which this browser lacks or has switched off. Turn on hardware
          acceleration, or try another browser. <a href="#/how">How it works</a> runs without it.
        </p>
      </div>
    )
  }
  return (
    <div className="stage" aria-busy={!drawn}>
      <ErrorBoundary FallbackComponent={Failure} resetKeys={resetKeys}>
        <Canvas
          frameloop="demand"
          dpr={[1, affordableDpr]}
          role="application"
          aria-label={label}
          tabIndex={0}
          {...canvas}
        >
          <RedrawOnRestore />
          <KeyPull />
          <Suspense>
            {children}
            <FirstFrame onDrawn={() => setDrawn(true)} />
            {!paused && <SlowFrames onSlow={(dpr) => setAffordableDpr(Math.max(1, dpr * DPR_STEP))} />}
          </Suspense>
        </Canvas>
      </ErrorBoundary>
    </div>
  )
}
