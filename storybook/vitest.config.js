import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from '../tools/chromium.js'

// STORY_RENDERER=webgpu or forceWebGL runs the same tests with the toolbar's other renderers.
const renderer = process.env.STORY_RENDERER ?? 'webgl'

export default defineConfig({
  plugins: [storybookTest({ configDir: join(import.meta.dirname, 'config'), initialGlobals: { renderer } })],
  test: {
    name: 'stories',
    fileParallelism: false,
    testTimeout: 180_000,
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions: launchOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  },
})
