import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { snippetsOf } from '../../../../tools/snippets.js'
import { kit } from './built.js'

const docs = join(kit, '../../docs')
const pages = [
  join(docs, '../README.md'),
  join(kit, 'README.md'),
  ...readdirSync(docs)
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(docs, file)),
]

/** Checks files that exist only in memory, as if they stood in the package, where `sinekit` is the build. */
function typeErrors(files) {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      skipLibCheck: true,
      noEmit: true,
      jsx: 'react-jsx',
      module: 'ESNext',
      moduleResolution: 'Bundler',
      types: [],
    },
    kit,
  )
  const host = { ...ts.createCompilerHost(options) }
  const { getSourceFile } = host
  host.getSourceFile = (name, version) =>
    files.has(name) ? ts.createSourceFile(name, files.get(name), version) : getSourceFile(name, version)
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([...files.keys()], options, host))
  return errors.map(
    ({ file, messageText }) =>
      `${basename(file.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  )
}

test('every snippet type-checks against the built package', () => {
  const files = new Map(
    pages.flatMap((page, n) =>
      snippetsOf(page).map((code, i) => [`${kit}/${n}.${basename(page)}.${i}.tsx`, code]),
    ),
  )
  expect(files.size).toBeGreaterThan(15)
  files.set(
    `${kit}/wrong.tsx`,
    `import { WavingFlag } from 'sinekit'\nexport const flag = <WavingFlag mode="z" />`,
  )
  expect(typeErrors(files)).toEqual([expect.stringMatching(/^wrong.tsx: Type '"z"'/)])
})

test('the plain three.js page shows the example that the browser tests run', () => {
  expect(snippetsOf(join(docs, 'plain-three.md'))[0]).toBe(
    readFileSync(join(kit, 'examples/plain-three.ts'), 'utf8'),
  )
})

test('every relative link leads to a file', () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  )
  expect(links.length).toBeGreaterThan(15)
  expect(links.filter((file) => !existsSync(file))).toEqual([])
})
