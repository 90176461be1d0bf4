import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sourceAlias } from './sourceAlias.js'

export const kit = join(import.meta.dirname, '../packages/sinekit')

const installedThree = JSON.parse(readFileSync(`${kit}/node_modules/three/package.json`, 'utf8')).version

/**
 * The kit's browser tests, as one suite for one renderer and one version of three. `only` and `except` name files
 * of `test/browser`. `compatibility` gives WebGPU a device of that feature level.
 */
export function browserSuite({
  name,
  target = name,
  threeRevision = installedThree.split('.')[1],
  compatibility = false,
  only = ['*'],
  except = [],
  alias = [],
  browser = 'chromium',
  provider,
}) {
  const pathOf = (file) => `test/browser/${file}.test.tsx`
  return {
    root: kit,
    cacheDir: `${kit}/node_modules/.vite/${name}`,
    oxc: { jsx: { runtime: 'automatic' } },
    resolve: { alias: [...alias, ...sourceAlias] },
    optimizeDeps: {
      entries: ['test/**/*.{ts,tsx}', '!test/{unit,package}/**'],
      include: ['react/jsx-dev-runtime'],
    },
    test: {
      name,
      include: only.map(pathOf),
      exclude: except.map(pathOf),
      setupFiles: ['test/support/setup.ts'],
      globalSetup: ['test/support/fileServer.js'],
      provide: { target, threeRevision, compatibility },
      testTimeout: 400_000,
      // One page runs every file, so that they share a renderer, and each shader is compiled once.
      isolate: false,
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider,
        instances: [{ browser }],
      },
    },
  }
}
