import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { SourceMap } from 'node:module'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { bundleExport } from '../../../../tools/bundle.js'
import { kit } from './built.js'

const run = (command, ...args) => execFileSync(command, args, { cwd: kit, encoding: 'utf8', stdio: 'pipe' })
const inNode = (code) => JSON.parse(run(process.execPath, '--input-type=module', '-e', code))
const exportsOf = (entry) => inNode(`console.log(JSON.stringify(Object.keys(await import('${entry}'))))`)
const importsOf = async (entry) => {
  const { code } = await bundleExport(`${kit}/dist/${entry}.js`, '*')
  return [...new Set([...code.matchAll(/from"([^"]+)"/g)].map(([, name]) => name))].sort()
}

test.each(['sinekit', 'sinekit/core', 'sinekit/webgpu', 'sinekit/leva'])(
  '%s imports in plain Node',
  (entry) => {
    expect(exportsOf(entry)).not.toEqual([])
  },
)

test('sinekit/webgpu exports every name that sinekit does', () => {
  expect(exportsOf('sinekit')).toEqual([
    'Flagpole',
    'QuakeWater',
    'WavingFlag',
    'WavingFlags',
    'Wind',
    'useQuakeWaterTexture',
  ])
  expect(exportsOf('sinekit/webgpu')).toEqual(expect.arrayContaining(exportsOf('sinekit')))
})

test.each(['index', 'webgpu', 'leva'])("%s starts with 'use client'", (entry) => {
  expect(readFileSync(`${kit}/dist/${entry}.js`, 'utf8')).toMatch(/^'use client'/)
})

test('each entry imports only its own peers', async () => {
  const react = ['@react-three/fiber', 'react', 'react/jsx-runtime', 'three']
  expect(await importsOf('core')).toEqual(['three'])
  expect(await importsOf('index')).toEqual(react)
  expect(await importsOf('webgpu')).toEqual([...react, 'three/tsl', 'three/webgpu'])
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

describe.each([
  ['WavingFlag', 'water'],
  ['QuakeWater', 'flag'],
])('%s alone', (name, other) => {
  test('weighs at most 10 kB, and holds nothing of the other effect', async () => {
    const { gzipBytes, modules } = await bundleExport(`${kit}/dist/index.js`, `{ ${name} }`)
    console.log(`${name}: ${gzipBytes} bytes, minified and gzipped`)
    expect(gzipBytes).toBeLessThanOrEqual(10_000)
    expect(modules.filter((id) => id.includes(`/dist/${other}/`))).toEqual([])
  })
})

test('every declaration file stands without the internals that the build strips', () => {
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

test('source maps lead from shortened code to its line', () => {
  const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part))
  const code = readFileSync(`${kit}/dist/water/WaterWarp.js`, 'utf8')
  const map = JSON.parse(readFileSync(`${kit}/dist/water/WaterWarp.js.map`, 'utf8'))
  expect(code).not.toContain('this.kernel')
  const { originalLine } = new SourceMap(map).findEntry(lineOf(code, '.update(t) ||'), 30)
  expect(originalLine).toBe(lineOf(map.sourcesContent[0], 'this.tables.update(t) ||'))
})

test('publint passes', () => {
  expect(run('node_modules/.bin/publint', '--strict', '--pack', 'npm')).toContain('All good')
})

test('attw passes', () => {
  expect(run('node_modules/.bin/attw', '--pack', '.', '--profile', 'esm-only')).toContain('sinekit/webgpu')
})
