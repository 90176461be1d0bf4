import { animated, SpringValue } from '@react-spring/three'
import { useFrame } from '@react-three/fiber'
import gsap from 'gsap'
import { easing } from 'maath'
import { createRef, Profiler } from 'react'
import { Flagpole, QuakeWater, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { describe, expect, test, vi } from 'vitest'
import { Hooked } from '../support/Hooked'
import { plaid } from '../support/pictures'
import { expectSameBytes } from '../support/pixels'
import { Recorder } from '../support/Recorder'
import { createStage, nextFrames, oblique } from '../support/stage'

const still = { map: plaid(64, 48), time: 0.2 }
const patiently = { timeout: 60_000, interval: 10 }

const flag = <WavingFlag {...still} width={1.5} pin="left" />
const subjects = {
  flag: { Subject: WavingFlag, props: still, name: 'wind' },
  flags: { Subject: WavingFlags, props: { ...still, flags: [{}] }, name: 'wind' },
  water: { Subject: QuakeWater, props: still, name: 'amplitude' },
  texture: { Subject: Hooked, props: still, name: 'amplitude' },
  pole: { Subject: Flagpole, props: { position: [0, -2, 0], children: flag }, name: 'hoist' },
  wind: { Subject: Wind, props: { time: 0, children: flag }, name: 'strength' },
}

/** Nothing here moves by itself, so on demand every frame is one that a tween asked for. */
async function setUp(frameloop, { Subject, props, name }) {
  const stage = await createStage({ width: 64, height: 48, camera: oblique, frameloop })
  const ref = createRef()
  const onRender = vi.fn()
  const drawn = { image: undefined, values: new Set(), frames: 0 }
  const scene = { ref, stage, onFrame: undefined }

  const Driver = () => void useFrame((_, delta) => scene.onFrame?.(delta), -1)
  function record(image) {
    drawn.image = image
    drawn.values.add(ref.current?.[name])
    drawn.frames++
  }
  async function show(element) {
    const { frames } = drawn
    await stage.render(
      <>
        <Profiler id="subject" onRender={onRender}>
          {element}
        </Profiler>
        <Driver />
        <Recorder stage={stage} onImage={record} />
      </>,
    )
    await vi.waitFor(() => expect(drawn.frames).toBeGreaterThan(frames), patiently)
    await nextFrames(3)
  }

  await show(<Subject key="end" ref={ref} {...props} {...{ [name]: 1 }} />)
  const end = drawn.image
  return Object.assign(scene, {
    async start(Component, value) {
      await show(<Component ref={ref} {...props} {...{ [name]: value }} />)
      expect(drawn.image.data).not.toEqual(end.data)
      expect(onRender).toHaveBeenCalled()
      onRender.mockClear()
      drawn.values.clear()
    },
    async expectArrival() {
      await vi.waitFor(() => expect(drawn.values).toContain(1), patiently)
      await nextFrames(3)
      expectSameBytes(drawn.image, end)
      expect(onRender).not.toHaveBeenCalled()
      if (frameloop !== 'demand') return
      const { frames } = drawn
      await nextFrames(3)
      expect(drawn.frames, 'frames at rest').toBe(frames)
    },
  })
}

describe.each(['always', 'demand'])('with frameloop="%s", and no React render', (frameloop) => {
  // On demand a tween must also ask for its frames, so that is the case to try on every subject.
  const all = frameloop === 'demand' ? Object.keys(subjects) : ['flag']

  test.each(all)('gsap drives the %s past its range and back', async (kind) => {
    const { Subject, name } = subjects[kind]
    const scene = await setUp(frameloop, subjects[kind])
    await scene.start(Subject, 0.2)
    await gsap.to(scene.ref.current, { [name]: 1, duration: 0.1, ease: 'back.out(4)' })
    await scene.expectArrival()
  })

  test.each(all)('maath drives the %s', async (kind) => {
    const { Subject, name } = subjects[kind]
    const scene = await setUp(frameloop, subjects[kind])
    await scene.start(Subject, 0.2)
    scene.onFrame = () => easing.damp(scene.ref.current, name, 1, 0.02, 1 / 60)
    // One frame starts it. Each assignment then asks for the next.
    scene.stage.state.invalidate()
    await scene.expectArrival()
  })

  // A hook has no element for `animated` to wrap, so a spring reaches the texture through `onChange`.
  test.each(all)('a spring that overshoots drives the %s', async (kind) => {
    const { Subject, name } = subjects[kind]
    const scene = await setUp(frameloop, subjects[kind])
    const spring = new SpringValue(0.2, { config: { tension: 3000, friction: 60 } })
    if (kind === 'texture') {
      await scene.start(Subject, 0.2)
      await spring.start(1, { onChange: () => void (scene.ref.current[name] = spring.get()) })
    } else {
      await scene.start(animated(Subject), spring)
      await spring.start(1)
    }
    await scene.expectArrival()
  })
})
