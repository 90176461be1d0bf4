import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readQuery, writeQuery } from '../../src/studio/link/format.js'
import { openingFor, withPicturesAtHand } from '../../src/studio/link/opening.js'
import { presetShown, withPreset } from '../../src/studio/presets.js'
import { rigging } from '../../src/studio/rigging.js'
import { layersOf } from '../../src/studio/scene/layers.js'
import { tidySettings, type Settings } from '../../src/studio/settings.js'
import { flagSubject, waterSubject } from '../../src/studio/subjects.js'
import { anySettings } from '../support/anySettings.js'
import { frozenLinks } from '../support/frozenLinks.js'
import { frozenRanges } from '../support/frozenRanges.js'

const holding = (value: unknown, version = 1) =>
  `v=${version}&s=${Buffer.from(JSON.stringify(value)).toString('base64url')}`
const open = (query: string) => openingFor(query, flagSubject)
const damaged = { problem: 'damaged' }

describe.each([
  ['flag', flagSubject],
  ['water', waterSubject],
] as const)('the %s studio', (name, subject) => {
  const { query, settings } = frozenLinks[name]

  test('opens a frozen version 1 link', () => {
    expect(readQuery(query, subject)).toEqual({ settings })
  })

  test('keeps the defaults, ranges and samples that version 1 links rely on', () => {
    const { samples, props } = frozenRanges[name]
    expect(subject.samples).toEqual(expect.arrayContaining(samples))
    for (const [prop, [usual, ...extremes]] of Object.entries(props)) {
      const { value, optional } = subject.part.controls[prop]
      expect(optional ? null : value, prop).toEqual(usual)
      for (const extreme of extremes) {
        const shared = { picture: 'none', props: { [prop]: extreme } }
        const props = `${extreme}` === `${usual}` ? {} : shared.props
        expect(readQuery(holding(shared), subject)).toEqual({ settings: { ...shared, props } })
      }
    }
  })

  test('notices a link cut short at any place', () => {
    for (let end = 1; end < query.length; end++)
      expect(readQuery(query.slice(0, end), subject)).toEqual(damaged)
  })

  test('shares every state that its panels and buttons can reach', () => {
    const press = fc.constantFrom<(settings: Settings) => Settings>(
      ...Object.keys(subject.presets).map((preset) => (now: Settings) => withPreset(subject, now, preset)),
      ...(subject.isFlag ? Object.values(rigging).flatMap(({ options }) => Object.values(options)) : []),
    )
    fc.assert(
      fc.property(anySettings(subject), fc.array(press, { maxLength: 4 }), (tuned, presses) => {
        let reached = tidySettings(subject, tuned)
        for (const each of presses) reached = tidySettings(subject, each(reached))
        expect(writeQuery(reached)).toMatch(/^v=2&s=[\w-]+$/)
        expect(readQuery(writeQuery(reached), subject)).toEqual({ settings: reached })
      }),
      { seed: 1, numRuns: 500 },
    )
  })

  test('shows each preset as pressed once it is applied', () => {
    for (const preset of Object.keys(subject.presets))
      expect(presetShown(subject, withPreset(subject, subject.start, preset))).toBe(preset)
  })
})

test.each([
  { mode: 'sideways' },
  { speed: '1' },
  { speed: null },
  { waves: 1.5 },
  { waves: [1, 1.5] },
  { speed: [1, 1] },
  { width: 0 },
  { resolution: 1e9 },
  { flow: [1] },
  { flow: [1, 99] },
  { paused: 'yes' },
  { color: '"><b>' },
  { map: '/other.png' },
  { constructor: 1 },
  JSON.parse('{"__proto__":1}'),
])('refuses the props %j', (props) => {
  expect(readQuery(holding({ picture: 'none', props }), waterSubject)).toEqual(damaged)
})

test.each([
  [null],
  [[]],
  [{ picture: 'none' }],
  [{ picture: 'none', props: [] }],
  [{ picture: '../x', props: {} }],
  [{ picture: 'none', back: '../x', props: {} }],
])('refuses the settings %j', (settings) =>
  expect(readQuery(holding(settings), flagSubject)).toEqual(damaged),
)

test.each([
  { cloth: 1 },
  { bare: 1 },
  { cloth: true, props: { liquid: 'lava' } },
  { pole: { mount: 'wall' } },
  { pole: [] },
  { pole: { finial: true } },
  { pole: { poleColor: false } },
  { props: { wall: true } },
  { wind: { gusts: 2 } },
  { backdrop: 'url(x)' },
  { size: '9999x9999' },
  { picture: 'own-../x' },
])('refuses %j in version 2', (fields) => {
  expect(readQuery(holding({ picture: 'none', props: {}, ...fields }, 2), flagSubject)).toEqual(damaged)
})

test('opens a frozen version 2 link', () => {
  const { query, settings } = frozenLinks.rigged
  expect(readQuery(query, flagSubject)).toEqual({ settings })
})

test('a flag keeps its props through simulated cloth and a pole, and shows only those that apply', () => {
  const { Cloth, Pole } = rigging
  fc.assert(
    fc.property(anySettings(flagSubject), (tuned) => {
      const props = { ...tuned.props, interactive: undefined }
      const start = tidySettings(flagSubject, { ...tuned, props, cloth: undefined, pole: undefined })
      const rigged = tidySettings(flagSubject, Pole.options.Mast(Cloth.options['Cloth you can touch'](start)))
      const [shown] = layersOf(flagSubject, rigged)
      for (const idle of ['mode', 'waves', 'pin', 'anchor']) expect(shown.props).not.toHaveProperty(idle)
      const unrigged = Pole.options['No pole'](Cloth.options['Smooth waves'](rigged))
      expect(tidySettings(flagSubject, unrigged)).toEqual(start)
    }),
    { seed: 1 },
  )
})

test('a pole that is taken away comes back as it was tuned, through a link too', () => {
  const { 'No pole': remove, Mast: putBack } = rigging.Pole.options
  const tuned: Settings = { picture: 'crest', props: {}, pole: { height: 7 } }
  const removed = tidySettings(flagSubject, remove(remove(tuned)))
  expect(layersOf(flagSubject, removed)).toHaveLength(1)
  expect(open(writeQuery(removed))).toEqual({ settings: removed })
  expect(tidySettings(flagSubject, putBack(removed))).toEqual(tuned)
})

test('a version 1 link has none of what version 2 added', () => {
  const settings = { picture: 'crest', props: {} }
  expect(open(holding({ ...settings, pole: {}, cloth: true }))).toEqual({ settings })
})

test('a link holds a back picture, a pole and wind for the flag alone', () => {
  for (const field of [{ back: 'own' }, { pole: {} }, { wind: {} }]) {
    const settings = { picture: 'none', props: {}, ...field }
    expect(readQuery(holding(settings, 2), flagSubject)).toEqual({ settings })
    expect(readQuery(holding(settings, 2), waterSubject)).toEqual(damaged)
  }
})

test('a picture that is not on this device gives way to a sample, with a notice', () => {
  const atHand = (wanted: Settings) => withPicturesAtHand(wanted, flagSubject, (id) => id === 'own-1a')
  const settings: Settings = { picture: 'own-1a', props: {} }
  const notice = { text: expect.stringContaining('not in this browser') }
  expect(atHand(settings)).toEqual({ settings })
  expect(atHand({ ...settings, back: 'own-2b' })).toEqual({ settings, notice })
  expect(atHand(open(holding({ picture: 'own', props: {} })).settings)).toEqual({
    settings: { picture: 'crest', props: {} },
    notice,
  })
})

test('opens on the defaults, and says why', () => {
  const settings = flagSubject.start
  const saying = (words: string) => ({
    settings,
    notice: { text: expect.stringContaining(words), isError: true },
  })
  expect(open('v=1&s=%%%')).toEqual(saying('damaged'))
  expect(open('v=3&s=e30')).toEqual(saying('newer'))
})
