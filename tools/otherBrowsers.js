import { defineBrowserProvider } from '@vitest/browser'
import { browserSuite } from './browserSuite.js'

/** The short suite: files of `test/browser`, and patterns for the full names of their tests. */
const pictureAndPose = {
  formats: ['shows an? \\w+ file'],
  pictures: ['translucent texels of .* keep their colour'],
  flag: ['matches a plane displaced on the CPU'],
  wind: ['the shader draws the reference shape', 'the shadow follows the cloth'],
  water: ['draws the formulas, texel for texel'],
  level: ['equals the CPU byte for byte in mode (xy|quake)'],
}
const patterns = Object.values(pictureAndPose).flat()

/** A renamed test would otherwise drop out of the short suite unnoticed. */
const everyPatternRan = {
  onTestRunEnd(modules) {
    const ran = modules
      .flatMap((module) => [...module.children.allTests()])
      .filter((test) => ['passed', 'failed'].includes(test.result().state))
    for (const pattern of patterns) {
      if (ran.some((test) => RegExp(pattern).test(test.fullName))) continue
      console.error(`No test ran for /${pattern}/ in tools/otherBrowsers.js.`)
      process.exitCode = 1
    }
  },
}

/**
 * The Vitest config for a browser that `launch` starts, giving `{ open(url), close() }`. It runs the short suite, or
 * with `--mode full`, every browser test.
 */
export function otherBrowserSuite(name, launch) {
  let browser
  const provider = defineBrowserProvider({
    name,
    providerFactory: () => ({
      name,
      supportsParallelism: false,
      getCommandsContext: () => ({}),
      async openPage(_, url) {
        browser ??= await launch()
        await browser.open(url)
      },
      async close() {
        const closing = browser
        browser = undefined
        await closing?.close()
      },
    }),
  })
  const suite = { name, target: 'webgl', browser: name, provider }

  return ({ mode }) => {
    if (mode === 'full') return browserSuite(suite)
    const config = browserSuite({ ...suite, only: Object.keys(pictureAndPose) })
    config.test.testNamePattern = patterns.join('|')
    config.test.hideSkippedTests = true
    config.test.reporters = ['default', everyPatternRan]
    return config
  }
}
