import { flagControls, waterControls } from 'sinekit/core'
import { expect, test } from 'vitest'
import { changedProps } from '../../src/studio/props.js'
import type { PictureId, Settings } from '../../src/studio/settings.js'
import { snippetFiles, writeSnippet, type SnippetFiles } from '../../src/studio/snippet.js'
import { flagSubject, waterSubject } from '../../src/studio/subjects.js'

const flag = (settings: Partial<Settings>, files?: SnippetFiles) =>
  writeSnippet(flagSubject, { picture: 'none', props: {}, ...settings }, files)
const picture = (fileName: string, id: PictureId = 'own-1') => ({ id, fileName, url: '' })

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
  const props = { mode: 'x', flow: [0, -1] as const, speed: 2, paused: true }
  expect(writeSnippet(waterSubject, { picture: 'none', props })).toContain(
    '  <QuakeWater mode="x" flow={[0, -1]} speed={2} paused />\n',
  )
})

test('brings lights only for lit shading', () => {
  expect(flag({ props: { shading: 'lit' } })).toContain('<directionalLight')
  expect(flag({ props: { shading: 'flat' } })).not.toContain('Light')
})

test.each(['a b.png', '"{\\}\n.png', '&amp;.png', '#1?.png', '100%.png', '旗🚩.png', '\u2028.png'])(
  'points the map at the file %j',
  (name) => {
    const [, literal] = flag({}, { map: picture(name) }).match(/map=\{?("[^"]*")/)!
    expect(decodeURIComponent(new URL(JSON.parse(literal), 'http://localhost').pathname)).toBe(`/${name}`)
  },
)

test('nests the flag in its pole and wind, and pins one that has wind alone', () => {
  const jsx = flag({ cloth: true, pole: { hoist: 0.5 }, wind: {} })
  expect(jsx).toContain("import { ClothFlag, Flagpole, PageCanvas, Wind } from 'sinekit'")
  expect(jsx.replace(/\n */g, '')).toContain('<Wind><Flagpole hoist={0.5}><ClothFlag /></Flagpole></Wind>')
  expect(flag({ wind: {} })).toContain('<WavingFlag pin="left" />')
})

test('the canvas has a backdrop only if that is a colour', () => {
  expect(flag({ backdrop: '#102a66' })).toContain('style={{ background: "#102a66" }}')
  expect(flag({ backdrop: 'none' })).not.toContain('style')
})

test('two different files get two names, and one file one', () => {
  const backName = (front: string, back: string, id: PictureId) =>
    snippetFiles(picture(front), picture(back, id)).backMap.fileName
  expect(backName('a.b.png', 'A.b.png', 'own-2')).toBe('A.b-back.png')
  expect(backName('logo', 'logo', 'own-2')).toBe('logo-back')
  expect(backName('crest.svg', 'crest.svg', 'crest')).toBe('crest-back.svg')
  expect(backName('logo.png', 'logo.png', 'own-1')).toBe('logo.png')
})
