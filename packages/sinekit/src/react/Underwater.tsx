import { addAfterEffect, useFrame, useThree } from '@react-three/fiber'
import {
  memo,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type NamedExoticComponent,
  type Ref,
} from 'react'
import { renderCountOf } from '../materials/renderers.js'
import { underwaterSchema, type UnderwaterOptions } from '../water/underwater/underwaterOptions.js'
import type { UnderwaterPass } from '../water/underwater/UnderwaterPass.js'
import { useAnimated } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export interface UnderwaterProps extends UnderwaterOptions {
  /** Receives the `UnderwaterPass`. */
  ref?: Ref<UnderwaterPass>
}

/** Runs the pass once all else has drawn, so it needs no render priority, and comes after any composer. */
function useAfterFrame(pass: UnderwaterPass): void {
  const getState = useThree((state) => state.get)
  const rendersBefore = useRef<number | undefined>(undefined)

  useFrame(({ gl }) => {
    rendersBefore.current = renderCountOf(gl)
  })

  useLayoutEffect(() => {
    pass.state.defaultCamera = getState().camera
    return addAfterEffect(() => {
      const { gl, camera, frameloop, internal, invalidate } = getState()
      // This runs after the frames of every canvas on the page, and after those that the app chose not to draw.
      const wasDrawn = rendersBefore.current !== undefined && rendersBefore.current !== renderCountOf(gl)
      rendersBefore.current = undefined
      if (!wasDrawn) return
      const isAboutToRest = frameloop === 'demand' && internal.frames === 0
      pass.render(gl, camera)

      // `onChange` may have asked for a frame, or the camera dived after `update`. fiber's loop has decided to stop by
      // now, so ask once it has.
      if (isAboutToRest && (internal.frames > 0 || pass.state.moving)) queueMicrotask(invalidate)
    })
  }, [pass, getState])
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
