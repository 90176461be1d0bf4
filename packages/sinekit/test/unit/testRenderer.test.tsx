// @vitest-environment jsdom
import {
  Flagpole,
  QuakeWater,
  Underwater,
  useQuakeWaterTexture,
  WavingFlag,
  WavingFlags,
  Wind,
} from 'sinekit'
import { act, create } from '@react-three/test-renderer'
import fc from 'fast-check'
import { createRef, Suspense, useImperativeHandle } from 'react'
import { Box3, Raycaster, Vector3 } from 'three'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startAngleOf } from '../support/internals'
import { arbitraryValue, kinds } from '../support/optionSamples'

globalThis.IS_REACT_ACT_ENVIRONMENT = true

beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('no network in this test'))
})
afterEach(() => vi.restoreAllMocks())

function Hooked({ ref, ...options }) {
  const texture = useQuakeWaterTexture(options)
  useImperativeHandle(ref, () => texture, [texture])
  return (
    <mesh>
      <meshBasicMaterial map={texture} />
    </mesh>
  )
}

const components = {
  flag: WavingFlag,
  flags: WavingFlags,
  water: QuakeWater,
  texture: Hooked,
  underwater: Underwater,
  pole: (props) => (
    <Flagpole {...props}>
      <WavingFlag segments={4} />
    </Flagpole>
  ),
  wind: (props) => (
    <Wind {...props}>
      <WavingFlag pin="left" segments={4} />
    </Wind>
  ),
}

// An error in `advanceFrames` comes out as an unhandled rejection, which fails the run.
async function mount(element) {
  const renderer = await create(element)
  onTestFinished(() => renderer.unmount())
  return renderer
}

describe.each(Object.entries(components))('%s', (kind, Component) => {
  const { Class, base, samples } = kinds[kind]
  // `<Wind>` takes the place of `weather`.
  const names = Object.keys(samples).filter((name) => name !== 'weather')

  test('mounts and advances, and each prop reaches the object and leaves it again', async () => {
    const ref = createRef()
    const onError = vi.fn()
    const element = (props) => <Component ref={ref} {...base} onError={onError} {...props} />
    const renderer = await mount(element())
    expect(ref.current).toBeInstanceOf(Class)
    await renderer.advanceFrames(2, 0.1)

    for (const name of names.filter((name) => name !== 'time')) {
      const value = ref.current[name]
      const initial = value?.isCamera ? value : (value?.clone?.() ?? value)
      for (const absent of [{ [name]: base[name] }, {}]) {
        await renderer.update(element({ [name]: samples[name] }))
        await renderer.advanceFrames(1, 0.1)
        expect(ref.current[name], name).toEqual(samples[name])
        await renderer.update(element(absent))
        await renderer.advanceFrames(1, 0.1)
        expect(ref.current[name], name).toEqual(initial)
      }
    }
    expect(onError).not.toHaveBeenCalled()
  })

  test('no value of any prop unmounts it or stops its frames', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const ref = createRef()
    const element = (props) => <Component ref={ref} {...base} {...props} />
    const renderer = await mount(element())
    const object = ref.current
    const ray = new Raycaster(new Vector3(0.1, 0.1, 9), new Vector3(0, 0, -1))

    for (const name of [...names, 'onError']) {
      const property = fc.asyncProperty(arbitraryValue(name), async (value) => {
        await renderer.update(element({ [name]: value }))
        await renderer.advanceFrames(1, 0.1)
        ray.intersectObject(renderer.scene.instance)
        new Box3().setFromObject(renderer.scene.instance)
        expect(ref.current === object, name).toBe(true)
      })
      await fc.assert(property, { seed: 2, numRuns: 25, endOnFailure: true })
    }
    await renderer.update(element({ [names[0]]: samples[names[0]] }))
    expect(object[names[0]]).toEqual(samples[names[0]])
  })
})

test('a test can read instance.wind, and sees the flag move', async () => {
  const renderer = await mount(<WavingFlag wind={0.4} />)
  const { instance } = renderer.scene.children[0]
  expect(instance.wind).toBe(0.4)
  await renderer.advanceFrames(1, 0.1)
  const before = startAngleOf(instance)
  await renderer.advanceFrames(2, 0.1)
  expect(startAngleOf(instance) - before).toBeCloseTo(2 * Math.PI * instance.speed * 0.2)
})

test.each(['flag', 'flags', 'water', 'texture'])('the %s does not wait for ever for a URL', async (kind) => {
  const Component = components[kind]
  // A request that is never answered.
  vi.mocked(fetch).mockReturnValue(new Promise(() => {}))
  const ref = createRef()
  const renderer = await mount(
    <Suspense fallback={null}>
      <Component ref={ref} {...kinds[kind].base} map={`/${kind}.png`} onError={() => {}} />
    </Suspense>,
  )
  await vi.waitFor(async () => {
    await act(async () => {})
    expect(ref.current?.map).toBe(`/${kind}.png`)
  }, 20_000)
  await renderer.advanceFrames(2, 0.1)
})

test('a render changes only the props that changed', async () => {
  const ref = createRef()
  const element = (props) => <WavingFlag ref={ref} wind={0.2} waves={[2, 1]} color={[1, 0, 0]} {...props} />
  const renderer = await mount(element())
  Object.assign(ref.current, { wind: 0.9, waves: 4, color: 'blue', amplitude: 0.5 })
  await renderer.update(element({ speed: 2 }))
  expect(ref.current).toMatchObject({ wind: 0.9, waves: 4, color: { r: 0, b: 1 }, amplitude: 0.5, speed: 2 })
  await renderer.update(element({ wind: 0.3 }))
  expect(ref.current).toMatchObject({ wind: 0.3, waves: 4, speed: 0.625 })
})

test('pierced material props outlast changes of options', async () => {
  const ref = createRef()
  const element = (props) => <WavingFlag ref={ref} material-toneMapped material-opacity={0.5} {...props} />
  const renderer = await mount(element({ shading: 'flat' }))
  expect(ref.current.material).toMatchObject({ toneMapped: true, opacity: 0.5 })
  await renderer.update(element({ wind: 1 }))
  await renderer.advanceFrames(1, 0.1)
  expect(ref.current.material).toMatchObject({ toneMapped: true, opacity: 0.5 })
})

test("set() through a ref keeps the pole's pin and anchor, and the <Wind>", async () => {
  const [flag, weather] = [createRef(), createRef()]
  await mount(
    <Wind ref={weather} strength={0.6}>
      <Flagpole>
        <WavingFlag ref={flag} mode="xy" />
      </Flagpole>
    </Wind>,
  )
  flag.current.set({ width: 2 })
  expect(flag.current).toMatchObject({ width: 2, mode: 'x', pin: 'left', anchor: 'pin', wind: 0.6 })
  weather.current.strength = 0.2
  expect(flag.current.wind).toBe(0.2)
})
