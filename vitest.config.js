import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from './tools/chromium.js'
import { sourceAlias } from './tools/sourceAlias.js'

const kit = `${import.meta.dirname}/packages/sinekit`

const webgpuEntry = { find: /^sinekit$/, replacement: `${kit}/src/webgpu.ts` }

const browser = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  provider: playwright({ launchOptions: launchOptions() }),
  instances: [{ browser: 'chromium' }],
})

/** The kit's browser tests, as one suite for one renderer and one version of three. */
const browserSuite = (name, target, { alias = [], include = [] } = {}) => ({
  root: kit,
  cacheDir: `${kit}/node_modules/.vite/${name}`,
  oxc: { jsx: { runtime: 'automatic' } },
  resolve: { alias: [...alias, ...sourceAlias] },
  optimizeDeps: { entries: ['test/**/*.{ts,tsx}', '!test/unit/**'], include: ['react/jsx-dev-runtime'] },
  test: {
    name,
    include: ['test/browser/*.test.tsx', ...include],
    setupFiles: ['test/support/setup.ts'],
    globalSetup: ['test/support/fileServer.js'],
    provide: { target },
    testTimeout: 180_000,
    browser: browser(),
  },
})

export default defineConfig({
  test: {
    // Software rendering already keeps every core busy.
    fileParallelism: false,
    projects: [
      {
        resolve: { alias: sourceAlias },
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/test/unit/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
      browserSuite('webgl', 'webgl'),
      browserSuite('webgl-oldest', 'webgl', {
        alias: [{ find: /^three(?=$|\/)/, replacement: 'three-oldest' }],
      }),
      browserSuite('webgpu', 'webgpu', { alias: [webgpuEntry] }),
      browserSuite('webgpu-webgl', 'webgpu-webgl', { alias: [webgpuEntry] }),
    ],
  },
})
