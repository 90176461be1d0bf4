// The kit's browser tests in a stock Firefox, which Playwright cannot drive. It needs a display for WebGL.
import puppeteer from 'puppeteer-core'
import { onPath } from './chromium.js'
import { otherBrowserSuite } from './otherBrowsers.js'

const executablePath = process.env.FIREFOX_BIN ?? onPath('firefox-esr') ?? onPath('firefox')
if (!executablePath) throw Error('Found no Firefox in FIREFOX_BIN or on PATH.')

async function launch() {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  })
  return {
    open: async (url) => (await firefox.newPage()).goto(url, { timeout: 0 }),
    close: () => firefox.close(),
  }
}

export default otherBrowserSuite('firefox', launch)
