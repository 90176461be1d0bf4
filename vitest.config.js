import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { browserSuite, kit } from './tools/browserSuite.js'
import { launchOptions } from './tools/chromium.js'
import { sourceAlias } from './tools/sourceAlias.js'

const inChromium = (suite) =>
  browserSuite({ ...suite, provider: playwright({ launchOptions: launchOptions() }) })
const oldestThree = { find: /^three(?=$|\/)/, replacement: 'three-oldest' }
const webgpuEntry = { find: /^sinekit$/, replacement: `${kit}/src/webgpu.ts` }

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
          testTimeout: 120_000,
        },
      },
      {
        root: kit,
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          globalSetup: ['test/package/built.js'],
          testTimeout: 300_000,
        },
      },
      inChromium({ name: 'webgl' }),
      inChromium({ name: 'webgl-oldest', target: 'webgl', threeRevision: '170', alias: [oldestThree] }),
      inChromium({ name: 'webgpu', alias: [webgpuEntry] }),
      inChromium({ name: 'webgpu-webgl', alias: [webgpuEntry] }),
      'storybook/vitest.config.js',
      'apps/showcase/vitest.config.js',
    ],
  },
})
