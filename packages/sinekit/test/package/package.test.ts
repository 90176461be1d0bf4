import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { SourceMap } from 'node:module'
import { basename } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { bundleExport } from '../../../../tools/bundle.js'
import { kit } from './built.js'

// Packing would otherwise build again, and empty `dist` while other tests read it.
const env = { ...process.env, npm_config_ignore_scripts: 'true' }
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: kit, env, encoding: 'utf8', stdio: 'pipe' })
const inNode = (code) => JSON.parse(run(process.execPath, '--input-type=module', '-e', code))
const exportsOf = (entry) => inNode(`console.log(JSON.stringify(Object.keys(await import('${entry}'))))`)
const importsOf = async (entry) => {
  const { code } = await bundleExport(`${kit}/dist/${entry}.js`, '*')
  return [...new Set([...code.matchAll(/from"([^"]+)"/g)].map(([, name]) => name))].sort()
}

test.each(['sinekit', 'sinekit/core', 'sinekit/webgpu', 'sinekit/leva', 'sinekit/postprocessing'])(
  '%s imports in plain Node',
  (entry) => {
    expect(exportsOf(entry)).not.toEqual([])
  },
)

test('sinekit/webgpu exports every name that sinekit does', () => {
  expect(exportsOf('sinekit')).toEqual([
    'ClothFlag',
    'Flagpole',
    'Framed',
    'PageCanvas',
    'QuakeWater',
    'Underwater',
    'WavingFlag',
    'WavingFlags',
    'Wind',
    'clearPicture',
    'preloadPicture',
    'setPictureRequestOptions',
    'useLiquids',
    'useQuakeWaterTexture',
  ])
  expect(exportsOf('sinekit/webgpu')).toEqual(expect.arrayContaining(exportsOf('sinekit')))
})

test.each(['index', 'webgpu', 'leva', 'postprocessing'])("%s starts with 'use client'", (entry) => {
  expect(readFileSync(`${kit}/dist/${entry}.js`, 'utf8')).toMatch(/^'use client'/)
})

test('each entry imports only its own peers', async () => {
  const react = ['@react-three/fiber', 'react', 'react/jsx-runtime', 'three']
  expect(await importsOf('core')).toEqual(['three'])
  expect(await importsOf('index')).toEqual(react)
  expect(await importsOf('webgpu')).toEqual([...react, 'three/tsl', 'three/webgpu'])
  expect(await importsOf('postprocessing')).toEqual([...react, 'postprocessing'].sort())
})

test('a bundle of sinekit, three included, holds nothing of three/webgpu', async () => {
  const nodeModules = async (entry) => {
    const { modules } = await bundleExport(`${kit}/dist/${entry}.js`, '*', {
      external: /^(react|@react-three)/,
    })
    return modules.filter((id) => /three\.(webgpu|tsl)|\.tsl\.js/.test(id))
  }
  expect(await nodeModules('index')).toEqual([])
  expect(await nodeModules('webgpu')).not.toEqual([])
})

// These limits only catch accidents. Raise one rather than trade clarity or a fix for bytes.
test.each([
  ['WavingFlag', 41, /\/dist\/(water|framing|flag\/(many|simulation|shapes\/particles))\//],
  ['WavingFlags', 60, /\/dist\/(water|framing|flag\/(simulation|shapes\/particles))\//],
  ['ClothFlag', 55, /\/dist\/(water|framing|flag\/many)\//],
  ['QuakeWater', 32, /\/dist\/flag\//],
  ['Underwater', 12, /\/dist\/flag\//],
  ['PageCanvas', 12, /\/dist\/(water|pictures|webgl)\//],
])('%s alone weighs at most %i kB, and holds nothing of the others', async (name, kilobytes, others) => {
  const { gzipBytes, modules } = await bundleExport(`${kit}/dist/index.js`, `{ ${name} }`)
  console.log(`${name}: ${gzipBytes} bytes, minified and gzipped`)
  expect(gzipBytes).toBeLessThanOrEqual(kilobytes * 1000)
  expect(modules.filter((id) => others.test(id))).toEqual([])
})

test('every declaration file type-checks', () => {
  const files = readdirSync(`${kit}/dist`, { recursive: true })
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => `${kit}/dist/${file}`)
  const program = ts.createProgram(files, { strict: true, types: [] })
  const errors = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
  expect(files.length).toBeGreaterThan(50)
  expect(
    errors.map(
      ({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText)}`,
    ),
  ).toEqual([])
})

test('source maps carry their source, and lead to the right line', () => {
  const lineOf = (text) => text.split('\n').findIndex((line) => line.startsWith('export class WaterWarp'))
  const file = readdirSync(`${kit}/dist`, { recursive: true }).find(
    (name) => basename(name) === 'WaterWarp.js',
  )
  const code = readFileSync(`${kit}/dist/${file}`, 'utf8')
  const map = JSON.parse(readFileSync(`${kit}/dist/${file}.map`, 'utf8'))
  expect(lineOf(code)).toBeGreaterThan(0)
  expect(new SourceMap(map).findEntry(lineOf(code), 0).originalLine).toBe(lineOf(map.sourcesContent[0]))
})

test('publint passes', () => {
  expect(run('node_modules/.bin/publint', '--strict', '--pack', 'npm')).toContain('All good')
})

test('attw passes', () => {
  expect(run('node_modules/.bin/attw', '--pack', '.', '--profile', 'esm-only')).toContain('sinekit/webgpu')
})
