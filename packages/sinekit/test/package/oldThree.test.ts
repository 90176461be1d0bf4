import { spawnSync } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, createLogger } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { kit } from './built.js'

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
const revisionOf = (name) => Number(manifestOf(`${kit}/node_modules/${name}`).version.split('.')[1])
const [oldest, newest] = [revisionOf('three-oldest'), revisionOf('three')]
const complaint = `Error: sinekit/webgpu needs three 0.${newest}, but found three 0.${oldest}.`

/** An app that has the built kit and the oldest three. */
const app = mkdtempSync(join(tmpdir(), 'sinekit-'))
const inNode = (...args) => spawnSync(process.execPath, args, { cwd: app, encoding: 'utf8' })

beforeAll(() => {
  mkdirSync(`${app}/node_modules/@react-three`, { recursive: true })
  for (const path of ['dist', 'package.json']) {
    cpSync(`${kit}/${path}`, `${app}/node_modules/sinekit/${path}`, { recursive: true })
  }
  const links = { three: 'three-oldest', react: 'react', '@react-three/fiber': '@react-three/fiber' }
  for (const [name, installed] of Object.entries(links)) {
    symlinkSync(realpathSync(`${kit}/node_modules/${installed}`), `${app}/node_modules/${name}`, 'junction')
  }
})
afterAll(() => rmSync(app, { recursive: true }))

// A SyntaxError here means that the source imports a name which the oldest three lacks.
test('in Node, sinekit/webgpu names the three that it found and the one that it needs', () => {
  expect(inNode('--input-type=module', '-e', "import 'sinekit/webgpu'").stderr).toContain(complaint)
})

test.each(['*', '{ WavingFlag }', '{ flagDisplacement }'])('so does a bundle of %s', async (names) => {
  const warnings = []
  writeFileSync(`${app}/main.js`, `export ${names} from 'sinekit/webgpu'`)
  await build({
    root: app,
    configFile: false,
    customLogger: { ...createLogger('silent'), warn: (message) => warnings.push(message) },
    build: { lib: { entry: 'main.js', formats: ['es'], fileName: () => 'bundle.mjs' } },
  })
  expect(warnings.filter((warning) => /export/i.test(warning))).toEqual([])
  expect(inNode('dist/bundle.mjs').stderr).toContain(complaint)
})

test.each([
  ['the kit', kit],
  ['the workspace', `${kit}/../..`],
])('the peer range of %s is the one that is tested', (_, folder) => {
  expect(manifestOf(folder).peerDependencies.three).toBe(`>=0.${oldest}.0 <0.${newest + 1}.0`)
})
