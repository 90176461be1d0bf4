import { Canvas as FiberCanvas, type CanvasProps } from '@react-three/fiber'
import { useContext, useState } from 'react'
import { PCFShadowMap } from 'three'
import { FitNarrowCanvas } from './FitNarrowCanvas.tsx'
import { Note } from './Note.tsx'
import { createWebGPURenderer, nameOf } from './renderers.ts'
import { StageContext } from './Stage.tsx'

export * from '@react-three/fiber'

// Fiber's own default names a shadow type that WebGPURenderer warns about, even with shadows off.
const NO_SHADOWS = { enabled: false, type: PCFShadowMap }

/** Fiber's canvas, with the renderer that the toolbar names. */
export function Canvas({ children, shadows = NO_SHADOWS, ...props }: CanvasProps) {
  const { renderer, frameloop, keepsZoom } = useContext(StageContext)
  const [fellBack, setFellBack] = useState(false)
  const gl: CanvasProps['gl'] =
    renderer === 'webgl'
      ? undefined
      : ({ canvas }) => createWebGPURenderer(canvas as HTMLCanvasElement, renderer === 'forceWebGL')
  return (
    <>
      <FiberCanvas
        {...props}
        shadows={shadows}
        gl={gl}
        frameloop={frameloop}
        onCreated={(state) => setFellBack(nameOf(state.gl) !== renderer)}
      >
        {children}
        {!keepsZoom && <FitNarrowCanvas />}
      </FiberCanvas>
      {fellBack && (
        <Note role="status" edge="top">
          This browser has no WebGPU, so WebGPURenderer is drawing with WebGL 2.
        </Note>
      )}
    </>
  )
}
