import { expect, test } from 'vitest'
import { planLoop } from '../../src/studio/loop/plan.js'

test('a loop is one cycle, in either direction', () => {
  expect(planLoop({ speed: 0.625 })).toEqual({ seconds: 1.6, frames: 48 })
  expect(planLoop({ speed: -2, flow: [0, 0] })).toEqual({ seconds: 0.5, frames: 15 })
})

test('takes more cycles where that lets the flow stay as it is', () => {
  expect(planLoop({ speed: 0.5, flow: [0, -0.25] })).toEqual({ seconds: 4, frames: 120 })
  expect(planLoop({ speed: 0.5, flow: [0, -0.25], mode: 'quake' })).toEqual({ seconds: 8, frames: 240 })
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
