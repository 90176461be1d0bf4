import { levaStore } from 'leva'
import { createRoot } from 'react-dom/client'
import { Flagpole, QuakeWater, Underwater, WavingFlag, Wind } from 'sinekit'
import {
  useFlagpoleControls,
  useQuakeWaterControls,
  useUnderwaterControls,
  useWavingFlagControls,
  useWindControls,
} from 'sinekit/leva'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { quarters } from '../support/pictures'
import { expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, oblique } from '../support/stage'

async function renderPanel(useControls, defaults) {
  const latest = {}
  const Panel = () => void (latest.props = useControls(defaults))
  const root = createRoot(document.createElement('div'))
  root.render(<Panel />)
  onTestFinished(() => {
    root.unmount()
    levaStore.dispose()
  })
  await vi.waitFor(() => expect(levaStore.getVisiblePaths()).not.toEqual([]), { timeout: 60_000 })
  return latest
}

describe.each([
  ['WavingFlag', WavingFlag, useWavingFlagControls],
  ['QuakeWater', QuakeWater, useQuakeWaterControls],
])('the panel of %s', (name, Effect, useControls) => {
  test('starts as no props at all, and then steers the picture', async () => {
    const stage = await createStage({ camera: oblique })
    const panel = await renderPanel(useControls)
    const plain = await stage.shoot(<Effect time={1} />)
    expectSameBytes(await stage.shoot(<Effect time={1} {...panel.props} />), plain)
    levaStore.set({ [`${name}.phase`]: 0.4 }, true)
    await vi.waitFor(() => expect(panel.props.phase).toBe(0.4), { timeout: 60_000 })
    expectUnlike(await stage.shoot(<Effect time={1} {...panel.props} />), plain)
  })

  test('leaves out what is not ticked, and makes a pair once y is', async () => {
    const panel = await renderPanel(useControls)
    expect(Object.values(panel.props)).not.toContain(undefined)
    levaStore.set({ [`${name}.waves`]: 3 }, true)
    await vi.waitFor(() => expect(levaStore.get(`${name}.wavesY`)).toBe(3), { timeout: 60_000 })
    expect(panel.props.waves).toBe(3)
    levaStore.disableInputAtPath(`${name}.wavesY`, false)
    levaStore.set({ [`${name}.wavesY`]: 5 }, true)
    await vi.waitFor(() => expect(panel.props.waves).toEqual([3, 5]), { timeout: 60_000 })
  })

  test('keeps the defaults it is given, in whatever form and range', async () => {
    const defaults = {
      map: quarters(),
      waves: [3, 1],
      width: 40,
      amplitude: 0.2,
      color: 0xff0000,
      speed: -7,
      time: () => 1,
    }
    expect((await renderPanel(useControls, defaults)).props).toMatchObject(defaults)
  })
})

test('the water panel takes any flow, and rounds what must be whole', async () => {
  const panel = await renderPanel(useQuakeWaterControls)
  levaStore.set({ 'QuakeWater.flow': [0.5, -1], 'QuakeWater.waves': 2.4 }, true)
  await vi.waitFor(() => expect(panel.props).toMatchObject({ flow: [0.5, -1], waves: 2 }), {
    timeout: 60_000,
  })
})

test.each([
  ['Wind', Wind, useWindControls, 'strength'],
  ['Flagpole', Flagpole, useFlagpoleControls, 'hoist'],
])(
  'the panel of %s starts as no props at all, and then steers its flag',
  async (name, Parent, useControls, option) => {
    const stage = await createStage({ camera: { position: [0, 3, 7], rotation: [0, 0, 0] } })
    const panel = await renderPanel(useControls)
    const view = (props) =>
      stage.shoot(
        <Parent {...props}>
          <WavingFlag pin="left" time={1} phase={0} />
        </Parent>,
      )
    const plain = await view({})
    expectSameBytes(await view(panel.props), plain)
    levaStore.set({ [`${name}.${option}`]: 0.2 }, true)
    await vi.waitFor(() => expect(panel.props[option]).toBe(0.2), { timeout: 60_000 })
    expectUnlike(await view(panel.props), plain)
  },
)

test('with `within`, the underwater panel leaves the tint to the liquid', async () => {
  const within = { current: null }
  const { props } = await renderPanel(() => useUnderwaterControls({ within }))
  expect([props.within, props.tint]).toEqual([within, undefined])
})

test('the underwater panel starts as no props at all, and then steers the picture', async () => {
  const stage = await createStage()
  const panel = await renderPanel(useUnderwaterControls)
  const view = (props) =>
    stage.shoot([<QuakeWater key="a" time={1} />, <Underwater key="b" time={1} {...props} />])
  const plain = await view({})
  expectSameBytes(await view(panel.props), plain)
  levaStore.set({ 'Underwater.tint': '#ff0000' }, true)
  await vi.waitFor(() => expect(panel.props.tint).toBe('#ff0000'), { timeout: 60_000 })
  expectUnlike(await view(panel.props), plain)
})
