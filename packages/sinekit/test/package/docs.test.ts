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
function createProgram(files) {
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
  return ts.createProgram([...files.keys()], options, host)
}

function typeErrors(files) {
  return ts
    .getPreEmitDiagnostics(createProgram(files))
    .map(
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

test.each(['sinekit', 'sinekit/webgpu'])('the refs of %s take stock types and their own', (entry) => {
  const code = `
    import { useRef } from 'react'
    import type { Color, Group, Mesh } from 'three'
    import { Flagpole, QuakeWater, useQuakeWaterTexture, WavingFlag, WavingFlags, Wind } from '${entry}'
    import type { FlagpoleGroup, QuakeWaterMesh, QuakeWaterTexture, WavingFlagMesh, WavingFlagsMesh, Weather } from '${entry}'

    export function Stock() {
      const mesh = useRef<Mesh>(null)
      const certain = useRef<Mesh>(null!)
      const group = useRef<Group>(null)
      return [
        <WavingFlag ref={mesh} />, <WavingFlags ref={mesh} />, <QuakeWater ref={mesh} />,
        <WavingFlag ref={certain} />, <Flagpole ref={group} />,
        <WavingFlag ref={(flag) => void flag?.wind.toFixed()} />,
        <QuakeWater ref={(water: Mesh | null) => void water} />,
      ]
    }

    export function Own() {
      const flag = useRef<WavingFlagMesh>(null!)
      const flags = useRef<WavingFlagsMesh>(null!)
      const water = useRef<QuakeWaterMesh>(null!)
      const pole = useRef<FlagpoleGroup>(null!)
      const weather = useRef<Weather>(null!)
      const texture: QuakeWaterTexture = useQuakeWaterTexture()
      const colors: Color[] = [flag.current.material.color, flags.current.material.color, water.current.material.color]
      const meshes: Mesh[] = [flag.current, flags.current, water.current]
      flag.current.wind += 0.1
      flag.current.color = 'red'
      flag.current.color.lerp(colors[0], meshes.length)
      flags.current.flags = [{ position: [1, 0, 0] }, false]
      water.current.amplitude = texture.amplitude = 0.1
      pole.current.hoist = weather.current.strength = 0.5
      // @ts-expect-error
      flag.current.mode = 'z'
      return [
        <WavingFlag ref={flag} />, <WavingFlags ref={flags} />, <QuakeWater ref={water} />,
        <Flagpole ref={pole} />, <Wind ref={weather} />,
        // @ts-expect-error
        <Wind ref={flag} />,
      ]
    }`
  expect(typeErrors(new Map([[`${kit}/refs.tsx`, code]]))).toEqual([])
})

test("an editor has a hint for each of the kit's own props", () => {
  const names = ['WavingFlag', 'WavingFlags', 'ClothFlag', 'Flagpole', 'Wind', 'QuakeWater', 'Underwater']
    .concat('Framed', 'PageCanvas')
    .map((name) => `${name}Props`)
    .concat('LevelLiquidOptions', 'QuakeWaterTextureOptions')
  const file = `${kit}/hints.ts`
  const code = names.map((name) => `type ${name} = import('sinekit').${name}`).join('\n')
  const program = createProgram(new Map([[file, code]]))
  const checker = program.getTypeChecker()
  const props = program.getSourceFile(file).statements.flatMap((statement) =>
    checker
      .getPropertiesOfType(checker.getTypeAtLocation(statement))
      .filter(({ declarations }) =>
        declarations.every((one) => !one.getSourceFile().fileName.includes('node_modules')),
      )
      .map((prop) => ({
        name: `${statement.name.text}.${prop.name}`,
        hint: prop.getDocumentationComment(checker),
      })),
  )
  expect(props.length).toBeGreaterThan(130)
  expect(props.filter(({ hint }) => hint.length === 0).map(({ name }) => name)).toEqual([])
})

test('the plain three.js page shows the example that the browser tests run', () => {
  expect(snippetsOf(join(docs, 'plain-three.md'))[0]).toBe(
    readFileSync(join(kit, 'examples/plain-three.ts'), 'utf8'),
  )
})

const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every relative link leads to a file, and to its heading', () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].map(([, path, anchor]) => ({
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  )
  expect(links.length).toBeGreaterThan(15)
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([])
})
