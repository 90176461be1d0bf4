import { WavingFlagMesh, Weather } from 'sinekit/core'
import { expect, test, vi } from 'vitest'
import { kinds } from '../support/optionSamples'
import { createRig } from '../support/rig'
import { stubRenderer } from '../support/stubRenderer'

test.each(Object.keys(kinds).filter((name) => 'time' in kinds[name].samples))(
  '%s calls a time function once a frame',
  (name) => {
    const time = vi.fn(() => 3)
    const rig = createRig(new kinds[name].Class({ ...kinds[name].base, time }))
    rig.frame()
    time.mockClear()
    for (const step of [0.25, 0, 0.25]) rig.frame(step)
    expect(time).toHaveBeenCalledTimes(3)
  },
)

test('100 like flags in a wind share one reading of its time, and one grid of under 1 MB', () => {
  const time = vi.fn(() => time.mock.calls.length)
  const [weather, renderer] = [new Weather({ time }), stubRenderer()]
  const flags = Array.from({ length: 100 }, () => new WavingFlagMesh({ weather, pin: 'left' }))
  for (const seconds of [0, 0, 1]) for (const flag of flags) flag.update({ renderer, seconds })
  expect(time).toHaveBeenCalledTimes(3)

  const geometries = [...new Set(flags.map((flag) => flag.geometry))]
  const buffers = geometries.flatMap(({ attributes, index }) => [...Object.values(attributes), index])
  expect(buffers.reduce((sum, { array }) => sum + array.byteLength, 0)).toBeLessThan(1e6)
})
