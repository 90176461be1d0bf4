import { QuakeWaterTexture, WavingFlagMesh } from 'sinekit/core'
import { Vector3 } from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { plaid } from '../support/pictures'
import { stubRenderer } from '../support/stubRenderer'

const map = plaid(64, 48)

const subjects = {
  flag: {
    create: () => new WavingFlagMesh(),
    options: { segments: 4 },
    poseOf: (flag) => Array.from({ length: 25 }, (_, i) => flag.getVertexPosition(i, new Vector3())),
  },
  'water texture': {
    create: () => new QuakeWaterTexture(),
    options: { map },
    poseOf: (texture) => Buffer.from(texture.image.data).toString('base64'),
  },
}

describe.each(Object.entries(subjects))('%s', (_, { create, options, poseOf }) => {
  /** One object on a renderer of its own, at half a cycle a second. */
  function start(first) {
    const renderer = stubRenderer()
    const object = create()
    onTestFinished(() => object.dispose())
    const set = (changes) => object.set({ ...options, amplitude: 0.25, speed: 0.5, ...changes })
    const update = (seconds) => object.update({ renderer, seconds })
    function frame(seconds) {
      update(seconds)
      return poseOf(object)
    }
    set(first)
    frame(0)
    return { set, update, frame }
  }
  const at = (phase) => start({ time: 0, phase }).frame(0)

  test('follows the clock, speed changes and pauses without a jump', () => {
    const { set, frame } = start()
    expect(at(0.125)).not.toEqual(at(0.25))
    expect(frame(0.25)).toEqual(at(0.125))
    set({})
    expect(frame(0.5)).toEqual(at(0.25))
    set({ speed: -2 })
    expect(frame(0.5)).toEqual(at(0.25))
    expect(frame(0.75)).toEqual(at(0.75))
    set({ paused: true })
    expect(frame(10)).toEqual(at(0.75))
    set({})
    expect(frame(10.25)).toEqual(at(0.875))
  })

  test('is as even after 30 days as at the start', () => {
    const { frame } = start()
    for (const step of [1 / 64, 3 / 64]) expect(frame(30 * 86400 + step)).toEqual(at(step / 2))
  })

  test('takes game time from a function', () => {
    const game = { seconds: 0 }
    const { set, frame } = start({ time: () => game.seconds, phase: 0.125 })
    for (const [clock, seconds] of [1, 1, 1.0625, 0.25].entries()) {
      game.seconds = seconds
      expect(frame(clock + 1)).toEqual(at(seconds / 2 + 0.125))
    }
    game.seconds = 7
    set({ time: () => game.seconds, phase: 0.125, paused: true })
    expect(frame(9)).toEqual(at(0.25))
  })

  test('asks for further frames only while it moves', () => {
    const { set, update } = start()
    expect(update(1)).toBe(true)
    set({ paused: true })
    expect(update(2)).toBe(false)
  })
})
