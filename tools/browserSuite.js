import { join } from 'node:path'
import { sourceAlias } from './sourceAlias.js'

export const kit = join(import.meta.dirname, '../packages/sinekit')

/** The kit's browser tests, as one suite for one renderer and one version of three. */
export const browserSuite = ({ name, target = name, alias = [], browser = 'chromium', provider }) => ({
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
    include: ['test/browser/*.test.tsx'],
    setupFiles: ['test/support/setup.ts'],
    globalSetup: ['test/support/fileServer.js'],
    provide: { target },
    testTimeout: 400_000,
    browser: { enabled: true, headless: true, screenshotFailures: false, provider, instances: [{ browser }] },
  },
})
