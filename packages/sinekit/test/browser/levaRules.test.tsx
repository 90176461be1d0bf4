import { levaStore } from 'leva'
import { createRoot } from 'react-dom/client'
import {
  useClothFlagControls as cloth,
  useFlagpoleControls as pole,
  useQuakeWaterControls as water,
  useUnderwaterControls as underwater,
  useWavingFlagControls as flag,
} from 'sinekit/leva'
import { expect, onTestFinished, test, vi } from 'vitest'

const soon = (check) => vi.waitFor(check, { timeout: 60_000 })
const picture = (alpha) => ({ data: new Uint8Array(40 * 20 * 4).fill(alpha), width: 40, height: 20 })
const [opaque, faint] = [picture(255), picture(100)]
const shown = () => levaStore.getVisiblePaths().map((path) => path.slice(2))

/** Returns a function that renders the panel, named `P`, with other arguments. */
function createPanel(useControls, latest = {}) {
  const Panel = ({ defaults, omit }) => void (latest.props = useControls(defaults, { name: 'P', omit }))
  const root = createRoot(document.createElement('div'))
  onTestFinished(() => {
    root.unmount()
    levaStore.dispose()
  })
  return (defaults, omit) => root.render(<Panel defaults={defaults} omit={omit} />)
}

test.each([
  ['roughness metalness translucency', flag, {}, { shading: 'lit' }],
  ['roughness metalness translucency', cloth, {}, { shading: 'lit' }],
  ['roughness metalness relief', water, {}, { shading: 'lit' }],
  ['wavesY', flag, {}, { mode: 'xy' }],
  ['anchor wind', flag, { pin: 'none' }, { pin: 'top' }],
  ['background', flag, { map: opaque, width: 2, height: 2 }, { fit: 'contain' }],
  ['interactive', cloth, { paused: true }, { paused: false }],
  ['poleColor finial foot', pole, { mount: 'none' }, { mount: 'crossbar' }],
  ['waves wavesY', water, { mode: 'quake' }, { mode: 'xy' }],
  ['waves amplitudeY', water, { mode: 'x', waves: [1, 2] }, { mode: 'yx' }],
  ['flow tileSize', water, { edges: 'clamp' }, { edges: 'wrap' }],
  ['flipY', water, { align: 'world' }, { align: 'uv' }],
  ['tint amplitude speed', underwater, { active: false }, { active: true }],
])('%s: hidden until another control makes it act (%#)', async (names, useControls, defaults, change) => {
  const inputs = names.split(' ')
  createPanel(useControls)(defaults)
  await soon(() => {
    expect(shown()).not.toEqual([])
    expect(shown().filter((input) => inputs.includes(input))).toEqual([])
  })
  for (const [prop, value] of Object.entries(change)) levaStore.set({ [`P.${prop}`]: value }, true)
  await soon(() => expect(shown()).toEqual(expect.arrayContaining(inputs)))
})

test('the flag panel follows its picture, its sides and `omit`', async () => {
  const render = createPanel(flag)
  render({ map: opaque, width: 6.6, wind: 0.5 }, ['speed'])
  await soon(() => expect(levaStore.get('P.height')).toBe(3.3))
  expect(['amplitude', 'pin', 'segments'].map((prop) => levaStore.get(`P.${prop}`))).toEqual([
    0.2,
    'left',
    80,
  ])
  for (const input of ['fit', 'background', 'speed']) expect(shown()).not.toContain(input)
  render({ map: faint })
  levaStore.disableInputAtPath('P.height', false)
  await soon(() => expect(shown()).toEqual(expect.arrayContaining(['fit', 'background', 'speed'])))
})

test('padding needs a picture, bares the background, and counts in a side that is left out', async () => {
  const render = createPanel(flag)
  const offered = () => ['padding', 'background', 'opacity'].filter((input) => shown().includes(input))
  render({ map: null, width: 3 })
  await soon(() => expect(offered()).toEqual(['opacity']))
  render({ map: opaque })
  await soon(() => expect([offered(), levaStore.get('P.height')]).toEqual([['padding', 'opacity'], 1.5]))
  levaStore.disableInputAtPath('P.padding', false)
  levaStore.set({ 'P.padding': 0.25 }, true)
  await soon(() => expect([offered().length, levaStore.get('P.height')]).toEqual([3, 2]))
})

test('cloth that a fixed time holds still offers no `interactive`', async () => {
  createPanel(cloth)({ time: 1 })
  await soon(() =>
    expect(['time', 'interactive'].filter((input) => shown().includes(input))).toEqual(['time']),
  )
  levaStore.disableInputAtPath('P.time', true)
  await soon(() => expect(shown()).toContain('interactive'))
})

test('the water panel shows the values in use, and makes a pair from them', async () => {
  const latest = {}
  const render = createPanel(water, latest)
  const held = () => ['amplitude', 'amplitudeY', 'resolution'].map((prop) => levaStore.get(`P.${prop}`))
  render({ mode: 'quake' })
  await soon(() => expect(held()).toEqual([0.125, 0.125, 64]))
  expect(shown()).toContain('liquid')
  render({ map: opaque })
  levaStore.disableInputAtPath('P.amplitudeY', false)
  levaStore.set({ 'P.amplitudeY': 0.25, 'P.amplitude': 0.5 }, true)
  await soon(() => expect(held()).toEqual([0.125, 0.25, 40]))
  expect(latest.props.amplitude).toEqual([0.125, 0.25])
  expect(shown()).not.toContain('liquid')
})
