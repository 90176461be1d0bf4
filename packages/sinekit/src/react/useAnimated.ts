import { useFrame, useStore } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState } from 'react'
import type { AnyRenderer } from '../materials/renderers.js'
import { pendingLoad } from '../pictures/pictureCache.js'
import type { RendererAdapter } from '../materials/RendererAdapter.js'
import type { Animated } from '../time/Animated.js'
import type { Frame } from '../time/Frame.js'

/** Suspends until the URLs among `maps` have loaded or failed, but only before the first commit. */
export function useFirstPictures(...maps: unknown[]): void {
  const hasCommitted = useRef(false)
  useLayoutEffect(() => {
    hasCommitted.current = true
  }, [])
  const loading = hasCommitted.current ? undefined : maps.map((map) => pendingLoad(map)).find(Boolean)
  if (loading) throw loading
}

function checkRenderer(adapter: RendererAdapter | undefined, renderer: AnyRenderer): void {
  const isWebGPU = 'isWebGPURenderer' in renderer
  if (!adapter || adapter.isWebGPU === isWebGPU) return
  throw new Error(
    isWebGPU
      ? 'This canvas uses WebGPURenderer, so import it from "sinekit/webgpu".'
      : 'This canvas uses WebGLRenderer, so import it from "sinekit".',
  )
}

/** Makes an effect, gives it every frame, and disposes of it. */
export function useAnimated<Live extends Omit<Animated<never>, 'set'> & { adapter?: RendererAdapter }>(
  Class: new () => Live,
): Live {
  const { gl: renderer, invalidate } = useStore().getState()
  const [object] = useState(() => new Class())
  const [frame] = useState<Frame>(() => ({ renderer, seconds: 0, delta: 0, onDemand: false }))
  checkRenderer(object.adapter, renderer)

  useLayoutEffect(() => {
    object.prepare?.(renderer)
    invalidate()
    return () => {
      object.dispose()
      // fiber asks for this frame itself only where an object leaves the scene.
      invalidate()
    }
  }, [object, renderer, invalidate])

  useFrame(({ gl, camera, clock, frameloop }, delta) => {
    frame.renderer = gl
    frame.camera = camera
    frame.seconds = clock.elapsedTime
    frame.delta = delta
    frame.onDemand = frameloop === 'demand'
    if (object.update(frame) && frame.onDemand) invalidate()
  })
  return object
}
