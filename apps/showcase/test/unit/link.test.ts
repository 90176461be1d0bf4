import { describe, expect, test } from 'vitest'
import { readQuery, writeQuery } from '../../src/studio/link/format.js'
import { openingFor } from '../../src/studio/link/opening.js'
import { changedProps } from '../../src/studio/props.js'
import { flagSubject, waterSubject } from '../../src/studio/subjects.js'
import { frozenLinks } from '../support/frozenLinks.js'
import { frozenRanges } from '../support/frozenRanges.js'

const holding = (value: unknown) => `v=1&s=${Buffer.from(JSON.stringify(value)).toString('base64url')}`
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
      const { value, optional } = subject.controls[prop]
      expect(optional ? null : value, prop).toEqual(usual)
      for (const extreme of extremes) {
        const shared = { picture: 'none', props: { [prop]: extreme } }
        expect(readQuery(holding(shared), subject)).toEqual({ settings: shared })
      }
    }
  })

  test('notices a link cut short at any place', () => {
    for (let end = 1; end < query.length; end++)
      expect(readQuery(query.slice(0, end), subject)).toEqual(damaged)
  })

  test('shares each preset with each picture', () => {
    for (const { props } of Object.values(subject.presets)) {
      for (const picture of [...subject.samples, 'none', 'own'] as const) {
        const shared = { picture, props: changedProps(subject.controls, props) }
        expect(writeQuery(shared)).toMatch(/^v=1&s=[\w-]+$/)
        expect(readQuery(writeQuery(shared), subject)).toEqual({ settings: shared })
      }
    }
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

test('a link holds a back picture for the flag alone', () => {
  const settings = { picture: 'none', back: 'banner', props: {} }
  expect(openingFor(holding(settings), flagSubject)).toEqual(settings)
  expect(openingFor(holding({ ...settings, back: 'own' }), flagSubject).notice?.text).toContain(
    'of their own',
  )
  expect(readQuery(holding({ ...settings, back: 'pond' }), waterSubject)).toEqual(damaged)
})

test('opens on the defaults, and says why only if there was a link', () => {
  const defaults = { picture: 'crest', props: {} }
  const saying = (words: string) => ({
    ...defaults,
    notice: { text: expect.stringContaining(words), isError: true },
  })
  expect(openingFor('', flagSubject)).toEqual(defaults)
  expect(openingFor('v=1&s=%%%', flagSubject)).toEqual(saying('damaged'))
  expect(openingFor('v=2&s=e30', flagSubject)).toEqual(saying('newer'))
})
