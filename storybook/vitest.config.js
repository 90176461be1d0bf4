import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from '../tools/chromium.js'
import { exchangePicture } from './config/test/exchangePicture.js'

const projects = { webgl: 'stories-webgl', webgpu: 'stories-webgpu', forceWebGL: 'stories-webgpu-webgl' }

export default defineConfig({
  plugins: [storybookTest({ configDir: join(import.meta.dirname, 'config') })],
  test: {
    name: 'stories',
    fileParallelism: false,
    testTimeout: 180_000,
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions: launchOptions() }),
      commands: { exchangePicture },
      // One server feeds all three, so the stories are compiled once.
      instances: Object.entries(projects).map(([renderer, name]) => ({
        browser: 'chromium',
        name,
        provide: { renderer },
      })),
    },
  },
})
