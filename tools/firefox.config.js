// The kit's browser suite in a stock Firefox, which Playwright cannot drive. It needs a display for WebGL.
import { defineBrowserProvider } from '@vitest/browser'
import puppeteer from 'puppeteer-core'
import { browserSuite } from './browserSuite.js'
import { onPath } from './chromium.js'

const executablePath = process.env.FIREFOX_BIN ?? onPath('firefox-esr') ?? onPath('firefox')
if (!executablePath) throw Error('Found no Firefox in FIREFOX_BIN or on PATH.')

let firefox

const provider = defineBrowserProvider({
  name: 'puppeteer',
  providerFactory: () => ({
    name: 'puppeteer',
    supportsParallelism: false,
    getCommandsContext: () => ({}),
    async openPage(_, url) {
      firefox ??= await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        headless: false,
        extraPrefsFirefox: { 'webgl.force-enabled': true },
      })
      await (await firefox.newPage()).goto(url)
    },
    close: () => firefox?.close(),
  }),
})

export default browserSuite({ name: 'firefox', target: 'webgl', browser: 'firefox', provider })
