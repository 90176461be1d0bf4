import { defineConfig } from 'vitest/config'
import { sourceAlias } from '../../tools/sourceAlias.js'

export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: sourceAlias },
  test: {
    name: 'showcase',
    include: ['test/e2e/*.test.ts'],
    globalSetup: ['test/support/serve.ts'],
    // Software rendering already keeps every core busy.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
})
