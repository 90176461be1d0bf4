import { flagControls, waterControls } from 'sinekit/core'
import { expect, test } from 'vitest'
import { changedProps } from '../../src/studio/props.js'
import { writeSnippet } from '../../src/studio/snippet.js'

test('keeps only the props that differ from their defaults', () => {
  const props = {
    mode: 'xy',
    flow: [0, 0] as const,
    width: 4.000000000000001,
    opacity: 0.1 + 0.2,
    color: undefined,
  }
  expect(changedProps(waterControls(), props)).toEqual({ opacity: 0.3 })
})

test('keeps an optional prop that is switched on, whatever its value', () => {
  expect(changedProps(flagControls(), { pin: 'none', wind: 0.8 })).toEqual({ pin: 'none', wind: 0.8 })
})

test('writes each kind of value as JSX', () => {
  expect(writeSnippet('QuakeWater', { mode: 'x', flow: [0, -1], speed: 2, paused: true })).toContain(
    '  <QuakeWater mode="x" flow={[0, -1]} speed={2} paused />\n',
  )
})

test('brings lights only for lit shading', () => {
  expect(writeSnippet('WavingFlag', { shading: 'lit' })).toContain('<directionalLight')
  expect(writeSnippet('WavingFlag', { shading: 'flat' })).not.toContain('Light')
})

test.each(['a b.png', '"{\\}\n.png', '&amp;.png', '#1?.png', '100%.png', '旗🚩.png', '\u2028.png'])(
  'points the map at the file %j',
  (name) => {
    const [, literal] = writeSnippet('WavingFlag', {}, name).match(/map=\{?("[^"]*")/)!
    expect(decodeURIComponent(new URL(JSON.parse(literal), 'http://localhost').pathname)).toBe(`/${name}`)
  },
)
