import { availableParallelism } from 'node:os'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { browserSuite, kit } from './tools/browserSuite.js'
import { launchOptions } from './tools/chromium.js'
import { sourceAlias } from './tools/sourceAlias.js'

const inChromium = (suite) =>
  browserSuite({ ...suite, provider: playwright({ launchOptions: launchOptions() }) })
const oldestThree = { find: /^three(?=$|\/)/, replacement: 'three-oldest' }
const webgpuEntry = { find: /^sinekit$/, replacement: `${kit}/src/webgpu.ts` }

// Each list names files of `test/browser`.

/** What `npm test` draws, on WebGL and on WebGPU. The matrix runs all other files. */
const quickOnWebgl = [
  ...[
    'banner',
    'clothFlag',
    'detail',
    'entries',
    'flag',
    'flagGeometry',
    'laws',
    'level',
    'lists',
    'loading',
  ],
  ...['oneWorld', 'picking', 'pictures', 'underwater', 'useLiquids', 'version', 'water', 'wind'],
]
const quickOnWebgpu = ['entries', 'flag', 'version', 'water']
const onWebgpuOnly = ['bundles']
/** These depend neither on the renderer nor on the version of three. */
const onWebglOnly = ['animating', 'decoding', 'formats', 'leva', 'levaRules', 'loading', 'pageCanvas']
/** These test the kit's own logic through materials that other files test on each renderer. */
const notOnEveryVersion = [
  'framed',
  'liquidLook',
  'oneWorld',
  'picking',
  'pictureMemory',
  'tweening',
  'useLiquids',
]
/** `WebGPURenderer`'s two back ends share its node graphs, but not their shader languages or how they treat textures. */
const onEachBackEnd = [
  ...[
    'banner',
    'clothFlag',
    'devices',
    'flag',
    'laws',
    'level',
    'lists',
    'manyFlags',
    'pictureLook',
    'pictures',
  ],
  ...['underwater', 'version', 'water', 'waterEdges', 'waterMaterials', 'waterRelief', 'wind'],
]
const inCompatibilityMode = ['devices']

const unit = {
  resolve: { alias: sourceAlias },
  test: {
    name: 'unit',
    include: ['{packages,apps}/*/test/unit/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    // These run side by side, and import three once for each core. They wait for the browsers, which keep every core busy.
    isolate: false,
    maxWorkers: availableParallelism(),
    sequence: { groupOrder: 1 },
  },
}
const builtPackage = {
  root: kit,
  test: {
    name: 'package',
    include: ['test/package/*.test.ts'],
    globalSetup: ['test/package/built.js'],
    testTimeout: 300_000,
    fileParallelism: false,
  },
}
const webgl = (files) => inChromium({ name: 'webgl', ...files })
const webgpu = (files) => inChromium({ name: 'webgpu', alias: [webgpuEntry], ...files })

const slow = [
  builtPackage,
  inChromium({
    name: 'webgl-oldest',
    target: 'webgl',
    threeRevision: '170',
    alias: [oldestThree],
    except: [...onWebgpuOnly, ...onWebglOnly, ...notOnEveryVersion],
  }),
  inChromium({ name: 'webgpu-webgl', alias: [webgpuEntry], only: onEachBackEnd }),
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
  if (mode === 'quick') return [unit, webgl({ only: quickOnWebgl }), webgpu({ only: quickOnWebgpu })]
  if (mode === 'matrix')
    return [
      webgl({ except: [...quickOnWebgl, ...onWebgpuOnly] }),
      webgpu({ except: [...quickOnWebgpu, ...onWebglOnly] }),
      ...slow,
    ]
  return [unit, webgl({ except: onWebgpuOnly }), webgpu({ except: onWebglOnly }), ...slow]
}

export default defineConfig(({ mode }) => ({
  test: {
    projects: projectsFor(mode),
  },
}))
