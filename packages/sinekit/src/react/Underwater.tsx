import { addAfterEffect, useFrame, useThree } from '@react-three/fiber'
import {
  memo,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type NamedExoticComponent,
  type Ref,
} from 'react'
import { Vector4, type Object3D, type Scene } from 'three'
import { renderCountOf } from '../materials/renderers.js'
import { underwaterSchema, type UnderwaterOptions } from '../water/underwater/underwaterOptions.js'
import type { UnderwaterPass } from '../water/underwater/UnderwaterPass.js'
import { useAnimated } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export interface UnderwaterProps extends UnderwaterOptions {
  /** Receives the `UnderwaterPass`. */
  ref?: Ref<UnderwaterPass>
}

const viewport = new Vector4()

/** Calls `listener` whenever `scene` has been rendered. Returns a function that stops it. */
function onRendered(scene: Object3D, listener: () => void): () => void {
  const { onAfterRender } = scene
  let isListening = true
  const hook: Object3D['onAfterRender'] = (...args) => {
    onAfterRender.apply(scene, args)
    if (isListening) listener()
  }
  scene.onAfterRender = hook
  return () => {
    isListening = false
    if (scene.onAfterRender === hook) scene.onAfterRender = onAfterRender
  }
}

/**
 * Runs the pass once all else has drawn, so it needs no render priority, and comes after any composer. In a portal that is
 * drawn to a part of the canvas, as drei's `<View>` is, it runs on that part before another view can be drawn over it.
 */
function useAfterFrame(pass: UnderwaterPass): void {
  const getState = useThree((state) => state.get)
  const portalScene = useThree(({ scene, previousRoot }) =>
    previousRoot && (scene as Scene).isScene ? scene : undefined,
  )
  const rendersBefore = useRef<number | undefined>(undefined)

  useFrame(({ gl }) => {
    rendersBefore.current = renderCountOf(gl)
  })

  useLayoutEffect(() => {
    pass.state.defaultCamera = getState().camera
    let portalWentTo: 'view' | 'elsewhere' | undefined
    const stopListening =
      portalScene &&
      onRendered(portalScene, () => {
        const { gl, camera } = getState()
        const isView = gl.getScissorTest() && !gl.getRenderTarget()
        if (isView) pass.render(gl, camera, gl.getViewport(viewport))
        portalWentTo = isView ? 'view' : (portalWentTo ?? 'elsewhere')
      })

    const stopAfterFrames = addAfterEffect(() => {
      const { gl, camera, frameloop, internal, invalidate } = getState()
      // This runs after the frames of every canvas on the page, and after those that the app chose not to draw.
      const wasCanvasDrawn =
        rendersBefore.current !== undefined && rendersBefore.current !== renderCountOf(gl)
      const wasDrawn = wasCanvasDrawn && (!portalScene || portalWentTo !== undefined)
      const isView = portalWentTo === 'view'
      rendersBefore.current = portalWentTo = undefined
      if (!wasDrawn) return
      const isAboutToRest = frameloop === 'demand' && internal.frames === 0
      if (!isView) pass.render(gl, camera)

      // `onChange` may have asked for a frame, or the camera dived after `update`. fiber's loop has decided to stop by
      // now, so ask once it has.
      if (isAboutToRest && (internal.frames > 0 || pass.state.moving)) queueMicrotask(invalidate)
    })
    return () => {
      stopListening?.()
      stopAfterFrames()
    }
  }, [pass, getState, portalScene])
}

export function createUnderwater(PassClass: new () => UnderwaterPass): NamedExoticComponent<UnderwaterProps> {
  return memo(function Underwater({ ref, ...props }: UnderwaterProps) {
    const pass = useAnimated(PassClass)
    useOptions(pass, splitProps(props, underwaterSchema).options)
    useAfterFrame(pass)
    useImperativeHandle(ref, () => pass, [pass])
    return null
  })
}
