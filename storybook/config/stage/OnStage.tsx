import type { CanvasProps, RootState } from '@react-three/fiber'
import { useContext, useState, type ComponentType } from 'react'
import { PCFShadowMap } from 'three'
import { Note } from './Note.tsx'
import { createWebGPURenderer, nameOf } from './renderers.ts'
import { StageContext } from './Stage.tsx'

// Fiber's own default names a shadow type that WebGPURenderer warns about, even with shadows off.
const NO_SHADOWS = { enabled: false, type: PCFShadowMap }

/** A canvas of either kind, with the renderer that the toolbar names and the tests' frame loop. */
export function OnStage<Props>({ Canvas, props }: { Canvas: ComponentType<Props>; props: Props }) {
  const { renderer, frameloop } = useContext(StageContext)
  const [fellBack, setFellBack] = useState(false)
  const gl: CanvasProps['gl'] =
    renderer === 'webgl'
      ? undefined
      : ({ canvas }) => createWebGPURenderer(canvas as HTMLCanvasElement, renderer === 'forceWebGL')
  return (
    <>
      <Canvas
        shadows={NO_SHADOWS}
        {...props}
        gl={gl}
        frameloop={frameloop}
        onCreated={(state: RootState) => setFellBack(nameOf(state.gl) !== renderer)}
      />
      {fellBack && (
        <Note role="status">This browser has no WebGPU, so WebGPURenderer is drawing with WebGL 2.</Note>
      )}
    </>
  )
}
