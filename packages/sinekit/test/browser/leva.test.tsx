import { Leva, levaStore } from 'leva'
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
import { userEvent } from 'vitest/browser'
import { quarters } from '../support/pictures'
import { expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, oblique } from '../support/stage'

async function renderPanel(useControls, defaults) {
  const latest = { history: [] }
  function Panel() {
    latest.history.push((latest.props = useControls(defaults)))
    return <Leva fill />
  }
  const container = document.body.appendChild(document.createElement('div'))
  const root = createRoot(container)
  root.render(<Panel />)
  onTestFinished(() => {
    root.unmount()
    container.remove()
    levaStore.dispose()
  })
  await soon(() => expect(levaStore.getVisiblePaths()).not.toEqual([]))
  return latest
}

const soon = (check) => vi.waitFor(check, { timeout: 60_000 })

async function typeInto(id, keys) {
  const field = await vi.waitUntil(() => document.getElementById(id), { timeout: 60_000 })
  await userEvent.clear(field)
  await userEvent.keyboard(keys)
  return field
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
    await soon(() => expect(panel.props.phase).toBe(0.4))
    expectUnlike(await stage.shoot(<Effect time={1} {...panel.props} />), plain)
  })

  test('leaves out what is not ticked, and makes a pair once y is', async () => {
    const panel = await renderPanel(useControls)
    expect(Object.values(panel.props)).not.toContain(undefined)
    levaStore.set({ [`${name}.waves`]: 3 }, true)
    await soon(() => expect(levaStore.get(`${name}.wavesY`)).toBe(3))
    expect(panel.props.waves).toBe(3)
    levaStore.disableInputAtPath(`${name}.wavesY`, false)
    levaStore.set({ [`${name}.wavesY`]: 5 }, true)
    await soon(() => expect(panel.props.waves).toEqual([3, 5]))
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
  await soon(() => expect(panel.props).toMatchObject({ flow: [0.5, -1], waves: 2 }))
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
    await soon(() => expect(panel.props[option]).toBe(0.2))
    expectUnlike(await view(panel.props), plain)
  },
)

test('number fields take a decimal comma, wherever the caret is', async () => {
  const panel = await renderPanel(useQuakeWaterControls)
  await typeInto('QuakeWater.tileSize', '2,5{Enter}')
  await typeInto('QuakeWater.flow', '-0,5{Tab}')
  await typeInto('QuakeWater.flow.y', '0,5{ArrowUp}')
  await typeInto('QuakeWater.glow', '15{ArrowLeft},2{Enter}')
  await soon(() => expect(panel.props).toMatchObject({ tileSize: 2.5, flow: [-0.5, 0.55], glow: 1.25 }))
})

test.each([
  ['WavingFlag', 'background', useWavingFlagControls, '#ff0000'],
  ['Flagpole', 'finial', useFlagpoleControls, 'rgb(255, 0, 0)'],
  ['Underwater', 'tint', useUnderwaterControls, 'red'],
])('%s neither shows nor returns a refused %s', async (name, prop, useControls, start) => {
  const panel = await renderPanel(useControls, { [prop]: start })
  for (const [typed, kept] of [
    ['#ff000080', '#ff0000'],
    ['rgba(0, 0, 255, 0.5)', '#0000ff'],
    ['#0f08', '#00ff00'],
    ['banana', '#00ff00'],
  ]) {
    const field = await typeInto(`${name}.${prop}`, `${typed}{Enter}`)
    await soon(() => expect([field.value, levaStore.get(field.id)]).toEqual([kept, kept]))
  }
  expect([...new Set(panel.history.map((props) => props[prop]))]).toEqual(['#ff0000', '#0000ff', '#00ff00'])
})

test('a refused starting colour gives way to the default', async () => {
  const { props } = await renderPanel(useFlagpoleControls, { poleColor: 'banana', finial: '#ff000080' })
  expect(props).toMatchObject({ poleColor: '#e4e7ea', finial: '#ffc340' })
})

test('`finial` is false while it is not ticked', async () => {
  const panel = await renderPanel(useFlagpoleControls, { finial: false })
  expect(panel.props.finial).toBe(false)
  for (const finial of ['#ffc340', false]) {
    levaStore.disableInputAtPath('Flagpole.finial', !finial)
    await soon(() => expect(panel.props.finial).toBe(finial))
  }
})

test.each([
  ['WavingFlag', 'wall', useWavingFlagControls, true],
  ['Flagpole', 'poleColor', useFlagpoleControls, '#102030'],
  ['Flagpole', 'foot', useFlagpoleControls, false],
])('the panel of %s sets %s', async (name, prop, useControls, value) => {
  const panel = await renderPanel(useControls)
  levaStore.set({ [`${name}.${prop}`]: value }, true)
  await soon(() => expect(panel.props[prop]).toBe(value))
})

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
  await soon(() => expect(panel.props.tint).toBe('#ff0000'))
  expectUnlike(await view(panel.props), plain)
})
