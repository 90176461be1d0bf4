import { createRoot, extend } from '@react-three/fiber'
import { createElement, Fragment, useEffect } from 'react'
import * as THREE from 'three'

extend(THREE)

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]

/**
 * Mounts `element`, and measures main-thread milliseconds: to mount it, and the median for a frame.
 * Waiting for the rasteriser happens between frames, outside the measure.
 */
export async function measure(element, { frames = 30, warmUp = 10, step = 1 / 20, camera } = {}) {
  const root = createRoot(document.createElement('canvas'))
  await root.configure({
    frameloop: 'never',
    size: { width: 64, height: 64, top: 0, left: 0 },
    dpr: 1,
    camera,
    gl: { antialias: false },
  })
  const store = root.render(null)
  const { gl, advance } = store.getState()
  const context = gl.getContext()
  const finish = () => context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))

  const mounting = performance.now()
  await new Promise((committed) => {
    const Committed = () => useEffect(() => committed(), [])
    root.render(createElement(Fragment, null, element, createElement(Committed)))
  })
  const mountMs = performance.now() - mounting

  const times = []
  for (let frame = 0; frame < warmUp + frames; frame++) {
    const start = performance.now()
    advance(frame * step)
    if (frame >= warmUp) times.push(performance.now() - start)
    finish()
    await new Promise((resolve) => setTimeout(resolve))
  }
  const result = { mountMs, frameMs: median(times), drawCalls: gl.info.render.calls }
  root.unmount()
  return result
}
