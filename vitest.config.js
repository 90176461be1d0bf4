import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { browserSuite, kit } from './tools/browserSuite.js'
import { launchOptions } from './tools/chromium.js'
import { sourceAlias } from './tools/sourceAlias.js'

const inChromium = (suite) =>
  browserSuite({ ...suite, provider: playwright({ launchOptions: launchOptions() }) })
const oldestThree = { find: /^three(?=$|\/)/, replacement: 'three-oldest' }
const webgpuEntry = { find: /^sinekit$/, replacement: `${kit}/src/webgpu.ts` }

/** The files of `test/browser` that `npm test` runs on WebGPU too. */
const quickOnWebgpu = ['entries', 'flag', 'underwater', 'version', 'water']
/** The files that do not depend on the renderer or on the version of three. */
const onWebglOnly = ['animating', 'decoding', 'loading']
/** The files that run in WebGPU's compatibility mode too. */
const inCompatibilityMode = ['devices']

const unit = {
  resolve: { alias: sourceAlias },
  test: { name: 'unit', include: ['{packages,apps}/*/test/unit/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
}
const builtPackage = {
  root: kit,
  test: {
    name: 'package',
    include: ['test/package/*.test.ts'],
    globalSetup: ['test/package/built.js'],
    testTimeout: 300_000,
  },
}
const webgpu = (files) => inChromium({ name: 'webgpu', alias: [webgpuEntry], ...files })

const quick = [unit, builtPackage, inChromium({ name: 'webgl' })]
const slow = [
  inChromium({
    name: 'webgl-oldest',
    target: 'webgl',
    threeRevision: '170',
    alias: [oldestThree],
    except: onWebglOnly,
  }),
  inChromium({ name: 'webgpu-webgl', alias: [webgpuEntry], except: onWebglOnly }),
  inChromium({
    name: 'webgpu-compat',
    target: 'webgpu',
    compatibility: true,
    alias: [webgpuEntry],
    only: inCompatibilityMode,
  }),
  'storybook/vitest.config.js',
  'storybook/test/vitest.config.js',
  'apps/showcase/vitest.config.js',
]

/** `npm test` and `npm run test:matrix` each run their own part. With no `--mode`, every file is in reach. */
function projectsFor(mode) {
  if (mode === 'quick') return [...quick, webgpu({ only: quickOnWebgpu })]
  if (mode === 'matrix') return [webgpu({ except: [...quickOnWebgpu, ...onWebglOnly] }), ...slow]
  return [...quick, webgpu({ except: onWebglOnly }), ...slow]
}

export default defineConfig(({ mode }) => ({
  test: {
    // Software rendering already keeps every core busy.
    fileParallelism: false,
    projects: projectsFor(mode),
  },
}))
