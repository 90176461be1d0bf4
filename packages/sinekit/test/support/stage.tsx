import * as THREE from 'three'
import { createRoot, extend, unmountComponentAtNode } from '@react-three/fiber'
import { Component, StrictMode, Suspense, useEffect } from 'react'
import { onTestFinished, vi } from 'vitest'
import { borrowRenderer, createRenderer, nodeRenderer, returnRenderer, target } from './renderers'

extend(THREE)

export { nodeRenderer, target }

export const front = { position: [0, 0, 5] }
export const oblique = { position: [2.6, 1.3, 2.2], fov: 55 }
export const behind = { position: [-2.4, 1.1, -2.6], fov: 55 }
/** The stage then spans x from −2 to 2 and y from −1.5 to 1.5, at 64 pixels a unit. */
export const flatView = { orthographic: true, camera: { position: [0, 0, 5], zoom: 64 } }

class Boundary extends Component {
  state = { failed: false }
  static getDerivedStateFromError = () => ({ failed: true })
  componentDidCatch(error) {
    this.props.onError(error)
  }
  render() {
    return this.state.failed ? null : this.props.children
  }
}

function Committed({ onCommit }) {
  useEffect(onCommit)
  return null
}

/**
 * A fiber root with a default Canvas's settings, but whose frames the test drives. Its scene, camera and clock are
 * new, but its renderer is reused. Ask for a `fresh` one to count what it holds, change its limits or lose its context.
 * `gl` is the parameters of a fresh one, or a function from its canvas to them.
 */
export async function createStage({ width = 256, height = 192, gl, fresh = !!gl, strict, ...config } = {}) {
  const borrowed = fresh ? undefined : await borrowRenderer()
  const canvas = borrowed?.domElement ?? document.createElement('canvas')
  document.body.append(canvas)
  const root = createRoot(canvas)
  const settings = {
    size: { width, height, top: 0, left: 0 },
    dpr: 1,
    frameloop: 'never',
    // WebGPURenderer tone-maps the whole frame, whatever a material says.
    flat: nodeRenderer,
    gl: borrowed ?? (() => createRenderer({ canvas, ...(typeof gl === 'function' ? gl(canvas) : gl) })),
    ...config,
  }
  await root.configure(settings)
  const store = root.render(null)
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  let seconds = 0
  let failures = 0

  const stage = {
    canvas,
    fresh,
    get state() {
      return store.getState()
    },
    gl: store.getState().gl,
    scene: store.getState().scene,
    configure: (changes) => root.configure(Object.assign(settings, changes)),
    /** Resolves once the element is committed, and rejects with what it throws. */
    render: (element) =>
      new Promise((resolve, reject) => {
        const onError = (error) => {
          failures++
          reject(error)
        }
        const tree = (
          <Boundary key={failures} onError={onError}>
            <Suspense fallback={null}>
              {element}
              <Committed onCommit={() => void setTimeout(resolve)} />
            </Suspense>
          </Boundary>
        )
        root.render(strict ? <StrictMode>{tree}</StrictMode> : tree)
      }),
    /** Draws the frame at `at` seconds, by default that of the last one. */
    advance(at = seconds) {
      seconds = at
      // WebGPURenderer counts frames in its own animation loop, and draws each shadow map once in a frame.
      stage.gl._nodes?.nodeFrame.update()
      if (nodeRenderer) stage.gl.info.reset()
      stage.state.advance(at, true)
    },
    frame(at) {
      stage.advance(at)
      return stage.read()
    },
    read() {
      copy.clearRect(0, 0, width, height)
      copy.drawImage(canvas, 0, 0, width, height)
      return copy.getImageData(0, 0, width, height)
    },
    async shoot(element, at) {
      await stage.render(element)
      return stage.frame(at)
    },
    press(x, y) {
      const { left, top } = canvas.getBoundingClientRect()
      canvas.dispatchEvent(new PointerEvent('pointerdown', { clientX: left + x, clientY: top + y }))
    },
    /** Draws frames until `check` stops throwing. */
    until: (check) => vi.waitFor(() => check(stage.frame()), { timeout: 60_000, interval: 20 }),
    get drawCalls() {
      return stage.gl.info.render[nodeRenderer ? 'drawCalls' : 'calls']
    },
    get live() {
      if (!fresh)
        throw Error('A reused renderer holds what other tests left. Use createStage({ fresh: true }).')
      const { memory, programs } = stage.gl.info
      return {
        geometries: memory.geometries,
        textures: memory.textures,
        programs: programs?.length ?? memory.programs,
      }
    },
  }
  onTestFinished(async () => {
    await stage.render(null)
    await new Promise((resolve) => unmountComponentAtNode(canvas, resolve))
    canvas.remove()
    if (borrowed) returnRenderer(borrowed)
  })
  return stage
}

export const nextFrames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame)
}

/** Loses the context of a WebGLRenderer, and resolves once it is back. */
export async function loseAndRestore({ gl, canvas, fresh }) {
  if (!fresh) throw Error('Other tests need this context. Use createStage({ fresh: true }).')
  const event = (name) =>
    new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }))
  gl.forceContextLoss()
  await event('webglcontextlost')
  gl.forceContextRestore()
  await event('webglcontextrestored')
}
