import { Canvas } from '@react-three/fiber'
import { Activity } from 'react'
import { createRoot } from 'react-dom/client'
import { QuakeWater, useQuakeWaterTexture, WavingFlag } from 'sinekit'
import { describe, expect, test, vi } from 'vitest'
import { expectConsoleError } from '../support/console'
import { expectQuarters, plaid, quarters } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { Recorder } from '../support/Recorder'
import { createStage, loseAndRestore, nextFrames, nodeRenderer, oblique } from '../support/stage'

const map = plaid(64, 48)

function Hooked(props) {
  return (
    <mesh>
      <planeGeometry args={[4, 4]} />
      <meshBasicMaterial map={useQuakeWaterTexture(props)} />
    </mesh>
  )
}

const effects = {
  flag: (props) => <WavingFlag map={map} amplitude={0.25} speed={0.5} {...props} />,
  water: (props) => <QuakeWater map={map} amplitude={0.25} speed={0.5} {...props} />,
  'water on the GPU': (props) => (
    <QuakeWater map={map} amplitude={0.25} speed={0.5} backend="gpu" {...props} />
  ),
  hook: (props) => <Hooked map={map} amplitude={0.25} speed={0.5} {...props} />,
  'hook on the GPU': (props) => <Hooked map={map} amplitude={0.25} speed={0.5} backend="gpu" {...props} />,
}

describe.each(Object.entries(effects))('%s', (_, Effect) => {
  /** A stage, and what the effect looks like at a given cycle position. */
  async function setUp(config) {
    const stage = await createStage({ camera: oblique, ...config })
    const reference = await createStage({ camera: oblique })
    return [stage, (t) => reference.shoot(<Effect time={0} phase={t} />)]
  }

  test('follows advance, re-renders, speed changes and pauses without a jump', async () => {
    const [stage, at] = await setUp()
    expectSameBytes(await stage.shoot(<Effect waves={undefined} />, 0.25), await at(0.125))
    expectUnlike(await at(0.125), await at(0.25))
    expectSameBytes(
      await stage.shoot(
        <Effect amplitude={Effect === effects.flag ? 0.25 : [0.25, 0.25]} onError={() => {}} />,
        0.5,
      ),
      await at(0.25),
    )
    expectSameBytes(await stage.shoot(<Effect speed={-2} />), await at(0.25))
    expectSameBytes(stage.frame(0.75), await at(0.75))
    expectSameBytes(await stage.shoot(<Effect paused />, 10), await at(0.75))
    expectSameBytes(await stage.shoot(<Effect />, 10.25), await at(0.875))
  })

  test('is as even after 30 days as at the start', async () => {
    const [stage, at] = await setUp()
    await stage.render(<Effect />)
    for (const step of [1 / 64, 3 / 64]) expectSameBytes(stage.frame(30 * 86400 + step), await at(step / 2))
  })

  test('takes game time from a function, with no render', async () => {
    const [stage, at] = await setUp()
    const game = { seconds: 0 }
    await stage.render(<Effect time={() => game.seconds} phase={0.125} />)
    let clock = 0
    for (const seconds of [1, 1, 1.0625, 0.25]) {
      game.seconds = seconds
      expectSameBytes(stage.frame(++clock), await at(seconds / 2 + 0.125))
    }
    game.seconds = 7
    expectSameBytes(
      await stage.shoot(<Effect time={() => game.seconds} phase={0.125} paused />, 9),
      await at(0.25),
    )
  })

  test('on demand it animates, rests while paused, and resumes from there', async () => {
    const stage = await createStage({ camera: oblique, frameloop: 'demand' })
    const images = []
    const scene = (paused) =>
      stage.render(
        <>
          <Effect paused={paused} time={undefined} onError={() => {}} />
          <Recorder stage={stage} onImage={(image) => images.push(image)} />
        </>,
      )
    await scene(false)
    await vi.waitFor(() => expect(images.length).toBeGreaterThan(8), { timeout: 60_000 })
    await scene(true)
    await nextFrames(4)
    const held = images.length
    await scene(true)
    await nextFrames(8)
    expect(images.length).toBe(held)
    await scene(false)
    await vi.waitFor(() => expect(images.length).toBeGreaterThan(held + 8), { timeout: 60_000 })
    expectSameBytes(images[held], images[held - 1])
    await vi.waitFor(() => expectUnlike(images.at(-1), images[held]), { timeout: 60_000 })
  })

  test('works in StrictMode, and after its effects run again as on a hot reload', async () => {
    const [stage, at] = await setUp({ strict: true })
    const shown = (mode, seconds) =>
      stage.shoot(
        <Activity mode={mode}>
          <Effect />
        </Activity>,
        seconds,
      )
    expectSameBytes(await shown('visible', 0.5), await at(0.25))
    expect(covered(await shown('hidden'))).toBe(0)
    expectSameBytes(await shown('visible', 1), await at(0.5))
  })

  test('20 mounts leave nothing behind', async () => {
    const stage = await createStage({ width: 32, height: 32, shadows: 'percentage', fresh: true })
    const lights = (
      <>
        <directionalLight castShadow shadow-mapSize={[16, 16]} position-z={3} />
        <pointLight castShadow shadow-mapSize={[16, 16]} position-z={3} />
      </>
    )
    const show = (...effects) =>
      stage
        .render(
          <>
            {lights}
            {effects}
          </>,
        )
        .then(() => stage.advance())
    const mount = (i) => (
      <Effect key={i} map={i % 2 ? quarters(8 + i, 8) : undefined} castShadow phase={i / 7} />
    )
    await show(mount(0))
    await show()
    const before = stage.live
    // Each overlaps the next, or the time would all go into compiling the same programs again.
    for (let i = 1; i <= 20; i++) await show(mount(i), mount(i + 1))
    expect(stage.live.textures).toBeGreaterThan(before.textures)
    await show()
    // fiber frees its own elements when it is next idle.
    const grown = () => Object.keys(before).filter((count) => stage.live[count] > before[count])
    await vi.waitFor(() => expect(grown()).toEqual([]), { timeout: 60_000 })
  })

  // WebGPURenderer does not come back from a lost device.
  if (!nodeRenderer) {
    test('survives a lost context, even while paused', async () => {
      const stage = await createStage({ camera: oblique, fresh: true })
      const before = await stage.shoot(<Effect paused phase={0.3} />)
      await loseAndRestore(stage)
      expectAlike(stage.frame(), before)
    })
  }
})

test.each([WavingFlag, QuakeWater])('two instances of $name keep their own state', async (Effect) => {
  const stage = await createStage()
  const left = <Effect key="left" map={map} position-x={-2.2} phase={0.3} color="#fc8" />
  const right = <Effect key="right" map={map} position-x={2.2} mode="x" speed={2} opacity={0.5} />
  const both = await stage.shoot([left, right], 0.2)
  const [a, b] = [await stage.shoot([left]), await stage.shoot([right])]
  expectSameBytes(both, { width: a.width, height: a.height, data: a.data.map((byte, i) => byte | b.data[i]) })
})

test('a prop that cannot be used is logged once, and the default is drawn', async () => {
  const message = 'WavingFlag: mode is "z", but must be one of "x", "diagonal", "xy".'
  const stage = await createStage()
  const expected = await stage.shoot(<WavingFlag time={1} />)
  expectConsoleError(message)
  for (let i = 0; i < 2; i++)
    expectSameBytes(await stage.shoot(<WavingFlag key="bad" time={1} mode="z" />), expected)
  expect(vi.mocked(console.error).mock.calls.map(String)).toEqual([expect.stringContaining(message)])
})

if (!nodeRenderer) {
  test.each([
    ['flag', <WavingFlag map={quarters()} shading="flat" />],
    ['water', <QuakeWater map={quarters()} width={3} height={2} tileSize={3} />],
  ])('under a default <Canvas>, the %s is upright and exact', async (_, effect) => {
    const host = document.body.appendChild(document.createElement('div'))
    const root = createRoot(host)
    const context = new OffscreenCanvas(300, 200).getContext('2d', { willReadFrequently: true })
    root.render(<Canvas style={{ width: 300, height: 200 }}>{effect}</Canvas>)
    await vi.waitFor(
      async () => {
        await nextFrames(1)
        context.clearRect(0, 0, 300, 200)
        context.drawImage(host.querySelector('canvas'), 0, 0, 300, 200)
        expectQuarters(context.getImageData(0, 0, 300, 200))
      },
      { timeout: 60_000 },
    )
    root.unmount()
    host.remove()
  })
}
