import { useFrame } from '@react-three/fiber'
import { Component, useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { ClothFlag, PageCanvas, QuakeWater, Underwater, useLiquids, WavingFlag, Wind } from 'sinekit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectConsoleError } from '../support/console'
import { nextFrames } from '../support/stage'

const poster = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>'
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 })

function Counter({ frames }) {
  useFrame(() => frames.count++)
  return null
}

function mount(element) {
  const host = document.body.appendChild(document.createElement('div'))
  Object.assign(host.style, { position: 'fixed', top: 0, left: 0, width: '160px' })
  const root = createRoot(host, { onCaughtError() {} })
  root.render(element)
  onTestFinished(() => {
    root.unmount()
    host.remove()
  })
  return host
}

async function expectToRest(frames) {
  await eventually(async () => {
    const { count } = frames
    await nextFrames(10)
    expect(frames.count).toBe(count)
  })
}

test('it has a size with no CSS, drops the poster once it has drawn, and draws only while on screen', async () => {
  const frames = { count: 0 }
  const host = mount(
    <PageCanvas poster={poster} shadows="percentage">
      <ClothFlag interactive />
      <Counter frames={frames} />
    </PageCanvas>,
  )
  await eventually(() => expect([frames.count > 3, host.querySelector('img')]).toEqual([true, null]))
  const canvas = host.querySelector('canvas')
  expect([canvas.clientWidth, canvas.clientHeight]).toEqual([160, 120])
  expect(getComputedStyle(canvas).touchAction).toContain('pan-y')

  host.style.top = '-500px'
  await expectToRest(frames)
  const { count } = frames
  host.style.top = 0
  await eventually(() => expect(frames.count).toBeGreaterThan(count + 3))
})

test('under reduced motion, everything in it holds still and the canvas rests', async () => {
  const query = Object.assign(new EventTarget(), { matches: true })
  vi.stubGlobal('matchMedia', () => query)
  onTestFinished(() => vi.unstubAllGlobals())
  function Level() {
    const mesh = useRef(null)
    useLiquids(mesh, () => ({ liquid: 'lava' }))
    return (
      <mesh ref={mesh}>
        <planeGeometry />
        <meshBasicMaterial />
      </mesh>
    )
  }
  const frames = { count: 0 }
  const flag = { current: null }
  mount(
    <PageCanvas shadows="percentage">
      <Wind>
        <WavingFlag ref={flag} pin="left" paused={false} />
        <ClothFlag />
      </Wind>
      <QuakeWater />
      <Level />
      <Underwater />
      <Counter frames={frames} />
    </PageCanvas>,
  )
  await eventually(() => expect(frames.count).toBeGreaterThan(0))
  await expectToRest(frames)

  query.matches = false
  query.dispatchEvent(new Event('change'))
  const { time } = flag.current
  await eventually(() => expect(flag.current.time).toBeGreaterThan(time + 0.2))
})

test('with no renderer it keeps the poster, and an error of the scene goes on up', async () => {
  class Boundary extends Component {
    state = {}
    static getDerivedStateFromError = ({ message }) => ({ message })
    render = () => this.state.message ?? this.props.children
  }
  const fail = () => {
    throw new Error('thrown by the test')
  }
  const withoutWebgl = mount(
    <Boundary>
      <PageCanvas poster={poster} gl={fail} />
    </Boundary>,
  )
  const has = (selector) => withoutWebgl.querySelector(selector) !== null
  await eventually(() => expect([has('img'), has('canvas')]).toEqual([true, false]))

  expectConsoleError('thrown by the test')
  const Broken = fail
  const broken = mount(
    <Boundary>
      <PageCanvas shadows="percentage">
        <Broken />
      </PageCanvas>
    </Boundary>,
  )
  await eventually(() => expect(broken.textContent).toBe('thrown by the test'))
})
