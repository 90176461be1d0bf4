import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { gustTimeIn, planLoop } from '../../src/studio/saving/plan.js'
import { bestCut } from '../../src/studio/saving/seam.js'
import { cameraForLoop, viewpointFrom } from '../../src/studio/scene/aim.js'

test('a loop is one cycle, in either direction', () => {
  expect(planLoop({ speed: 0.625 })).toEqual({ seconds: 1.6 })
  expect(planLoop({ speed: -2, flow: [0, 0] })).toEqual({ seconds: 0.5 })
})

test('takes more cycles where that lets the flow stay as it is', () => {
  expect(planLoop({ speed: 0.5, flow: [0, -0.25] })).toEqual({ seconds: 4 })
  expect(planLoop({ speed: 0.5, flow: [0, -0.25], mode: 'quake' })).toEqual({ seconds: 8 })
})

test('clamped water does not flow, so its flow adds no cycles', () => {
  expect(planLoop({ speed: 0.5, flow: [0, -0.25], edges: 'clamp' })).toEqual({ seconds: 2 })
})

test.each([
  ['xy', 1],
  ['quake', 2],
])('in mode %s, wave and flow both end where they began', (mode, period) => {
  for (const speed of [1 / 32, 20 / 128, -0.7, 2]) {
    for (let step = -40; step <= 40; step++) {
      const given = [step * 0.05, 0.35] as const
      const { seconds, flow = given } = planLoop({ speed, flow: given, mode })
      for (const turns of [speed * seconds, ...flow.map((rate) => (rate * seconds) / period)]) {
        expect(turns).toBeCloseTo(Math.round(turns), 6)
      }
      expect(flow.map(Math.sign)).toEqual(given.map(Math.sign))
      expect(seconds).toBeLessThanOrEqual(60)
    }
  }
})

test('explains a speed that has no loop, or too long a one', () => {
  expect(() => planLoop({ speed: 0 })).toThrow('At speed 0')
  expect(() => planLoop({ speed: 1 / 256 })).toThrow('takes 256 s')
})

test('a loop with gusts is whole cycles, long enough for a gust, whose clock ends where it began', () => {
  const plan = planLoop({ speed: 0.625, hasGusts: true })
  expect(plan.seconds).toBeCloseTo(3 * 1.6)
  expect(gustTimeIn(plan, plan.seconds)).toBeCloseTo(gustTimeIn(plan, 0))
})

test.each([2, 0.625, 0.05])(
  'at speed %d, the gusts of a loop pass as fast as in the preview, and no faster',
  (speed) => {
    const plan = planLoop({ speed, hasGusts: true })
    const step = plan.seconds / 200
    const rates = Array.from(
      { length: 200 },
      (_, i) => Math.abs(gustTimeIn(plan, (i + 1) * step) - gustTimeIn(plan, i * step)) / step,
    )
    expect(Math.max(...rates)).toBeCloseTo(1)
  },
)

test('cloth is cut where its motion comes round again', () => {
  const drifting = (frame: number) => (frame >= 50 && frame < 60 ? frame + 90 : frame)
  const poses = Array.from({ length: 300 }, (_, frame) => [new Vector3(drifting(frame), 0, 0)])
  expect(bestCut(poses, 25)).toEqual({ start: 50, frames: 90, fade: 6 })
})

test('a loop has the preview’s camera, unless the cloth would leave a view that is not zoomed in', () => {
  const viewpoint = viewpointFrom([0, 0, 5])
  viewpoint.box.set(new Vector3(-1, -1, 0), new Vector3(1, 1, 0))
  const placeFor = (reach: number, remoteness: number) =>
    cameraForLoop([new Vector3(reach, 0, 0)], { ...viewpoint, remoteness }, 1).position
  expect(placeFor(1.5, 1).toArray()).toEqual([0, 0, 5])
  expect(placeFor(4, 0.5).toArray()).toEqual([0, 0, 2.5])
  expect(placeFor(4, 1).z).toBeGreaterThan(8)
})
