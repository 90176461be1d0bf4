import { createRoot, extend } from '@react-three/fiber'
import { createElement, Fragment, useEffect } from 'react'
import * as THREE from 'three'

extend(THREE)

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]

/** A small canvas of its own. Waiting for the rasteriser happens outside every measure. */
async function createCanvas(camera) {
  const root = createRoot(document.createElement('canvas'))
  await root.configure({
    frameloop: 'never',
    size: { width: 64, height: 64, top: 0, left: 0 },
    dpr: 1,
    camera,
    gl: { antialias: false },
  })
  const { gl, advance } = root.render(null).getState()
  const context = gl.getContext()
  return {
    gl,
    unmount: () => root.unmount(),
    async timeMount(element) {
      const start = performance.now()
      await new Promise((committed) => {
        const Committed = () => useEffect(() => committed(), [])
        root.render(createElement(Fragment, null, element, createElement(Committed)))
      })
      return performance.now() - start
    },
    async timeFrame(seconds) {
      const start = performance.now()
      advance(seconds)
      const milliseconds = performance.now() - start
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))
      await new Promise((resolve) => setTimeout(resolve))
      return milliseconds
    },
  }
}

/**
 * Main-thread milliseconds for each of `elements`: to mount it, and the median for a frame. They take turns, so that
 * whatever else the machine does slows them alike.
 */
export async function compare(
  elements,
  { frames = 30, warmUp = 10, step = 1 / 20, mounts = 1, camera } = {},
) {
  const runs = []
  for (const element of elements)
    runs.push({ element, canvas: await createCanvas(camera), mounts: [], frames: [] })
  for (let mount = 0; mount < mounts; mount++) {
    for (const run of runs) {
      if (mount > 0) await run.canvas.timeMount(null)
      // fiber disposes of what it has unmounted when it is idle.
      await new Promise((resolve) => setTimeout(resolve, 50))
      run.mounts.push(await run.canvas.timeMount(run.element))
    }
  }
  for (let frame = 0; frame < warmUp + frames; frame++) {
    // Each in turn goes first.
    for (let i = 0; i < runs.length; i++) {
      const run = runs[(frame + i) % runs.length]
      run.frames.push(await run.canvas.timeFrame(frame * step))
    }
  }
  return runs.map(({ canvas, mounts, frames }) => {
    const drawCalls = canvas.gl.info.render.calls
    const memory = { ...canvas.gl.info.memory }
    canvas.unmount()
    return { mountMs: median(mounts), frameMs: median(frames.slice(warmUp)), drawCalls, memory }
  })
}

export const measure = async (element, options) => (await compare([element], options))[0]
