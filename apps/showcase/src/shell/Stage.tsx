import { Canvas, type CanvasProps } from '@react-three/fiber'
import { Suspense, useState, type ReactElement } from 'react'
import { ErrorBoundary, getErrorMessage, type FallbackProps } from 'react-error-boundary'
import WebGL from 'three/addons/capabilities/WebGL.js'
import { FirstFrame } from './FirstFrame.js'

const hasWebGL = WebGL.isWebGL2Available()

interface StageProps extends CanvasProps {
  /** What a screen reader says in place of the picture. */
  label: string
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
export function Stage({ label, resetKeys, children, ...canvas }: StageProps): ReactElement {
  const [drawn, setDrawn] = useState(false)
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
        <Canvas frameloop="demand" role="application" aria-label={label} tabIndex={0} {...canvas}>
          <Suspense>
            {children}
            <FirstFrame onDrawn={() => setDrawn(true)} />
          </Suspense>
        </Canvas>
      </ErrorBoundary>
    </div>
  )
}
