import type { Args, StoryContext } from '@storybook/react-vite'
import { beforeAll, expect, test } from 'vitest'
import { open } from './open.ts'
import { typeErrors } from './typeErrors.ts'

interface Shown {
  id: string
  code: string
  codeWithAllChanged: string
  /** The type of each row of the prop table. */
  types: Record<string, string>
}

declare const __STORYBOOK_PREVIEW__: {
  ready(): Promise<void>
  storyStoreValue: { storyIndex: { entries: Record<string, { id: string; type: string }> } }
  loadStory(which: { storyId: string }): Promise<StoryContext>
}

/** Runs in the page, and draws nothing. */
async function readStories(): Promise<Shown[]> {
  const preview = __STORYBOOK_PREVIEW__
  await preview.ready()

  function changed({ control, options }: StoryContext['argTypes'][string], value: unknown): unknown {
    if (typeof control !== 'object' || control.disable) return value
    if (options) return options.findLast((option) => option !== value)
    if (control.type === 'range') return value === control.max ? control.min : control.max
    if (control.type === 'file') return ['blob:picked']
    return ['color', 'text'].includes(control.type!) ? '#123456' : !value
  }

  async function read(storyId: string): Promise<Shown> {
    const { argTypes, initialArgs, parameters } = await preview.loadStory({ storyId })
    const codeFor = (args: Args) => parameters.docs.source.transform('', { args, parameters })
    const rows = Object.entries(argTypes)
    return {
      id: storyId,
      code: await codeFor(initialArgs),
      codeWithAllChanged: await codeFor(
        Object.fromEntries(rows.map(([name, row]) => [name, changed(row, initialArgs[name])])),
      ),
      types: Object.fromEntries(rows.map(([name, row]) => [name, row.table?.type?.summary ?? ''])),
    }
  }

  const entries = Object.values(preview.storyStoreValue.storyIndex.entries)
  return Promise.all(entries.filter(({ type }) => type === 'story').map(({ id }) => read(id)))
}

let stories: Shown[]
beforeAll(async () => {
  const page = await open('iframe.html')
  await page.waitForFunction('window.__STORYBOOK_PREVIEW__')
  stories = await page.evaluate(readStories)
  expect(stories.length).toBeGreaterThan(40)
})

test('each copied source builds in a new Vite app, as it opens and with every control changed', () => {
  const sources = stories.flatMap(({ id, code, codeWithAllChanged }) => [
    [id, code],
    [`${id}.changed`, codeWithAllChanged],
  ])
  expect(typeErrors(Object.fromEntries(sources))).toEqual([])
})

test('each copied source is a whole app with a height', () => {
  const partsOfPages = ['recipes--medal-table', 'pagecanvas--in-an-article']
  for (const { id, code } of stories) {
    expect(code, id).toContain("from 'sinekit'")
    expect(code, id).not.toMatch(/\bprops\b|from '\./)
    expect(code.includes("height: '100vh'"), id).toBe(!partsOfPages.includes(id))
  }
})

test('the tables name only types that a reader can import', () => {
  const written = stories.flatMap(({ types }) => Object.values(types)).join(' ')
  const names = new Set(written.match(/\b[A-Z]\w+/g))
  const sources = ['sinekit', 'three', 'three/addons', 'react'].map((from, i) => [
    `imports${i}`,
    `export type { ${[...names].join(', ')} } from '${from}'`,
  ])
  const errors = typeErrors(Object.fromEntries(sources))
  const isNowhere = (name: string) =>
    errors.filter((error) => new RegExp(`no exported member (named )?'${name}'`).test(error)).length ===
    sources.length
  expect([...names].filter((name) => isNowhere(name) && !(name in globalThis))).toEqual([])
  expect(stories.find(({ id }) => id === 'wavingflag--mode-x')!.types.ref).toBe('Ref<WavingFlagMesh>')
})
