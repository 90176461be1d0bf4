import { basename, join } from 'node:path'
import { chromium } from 'playwright'
import { createServer } from 'vite'
import { launchOptions } from './chromium.js'
import { sourceAlias } from './sourceAlias.js'

// Cross-origin isolation sharpens performance.now() from 100 µs to 5 µs.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

const blankPage = {
  name: 'blank-page',
  configureServer(server) {
    server.middlewares.use('/blank.html', (_, response) => {
      response.writeHead(200, { ...headers, 'Content-Type': 'text/html' })
      response.end('<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">')
    })
  },
}

async function runFile(browser, origin, file) {
  const page = await browser.newPage()
  try {
    const failure = new Promise((_, reject) => {
      page.on('pageerror', reject)
      page.on('console', (message) => {
        if (message.type() === 'error') reject(new Error(`${file}: ${message.text()}`))
      })
    })
    const result = page
      .goto(`${origin}blank.html`)
      .then(() => page.evaluate(async (url) => (await import(url)).default(), `/${file}`))
    return await Promise.race([result, failure])
  } finally {
    await page.close()
  }
}

/** Calls the default export of each file under `root` in a fresh Chromium page, and yields what it returns. */
export async function* runInPages(root, files) {
  // React's development build would be measured otherwise.
  process.env.NODE_ENV = 'production'
  const server = await createServer({
    root,
    configFile: false,
    cacheDir: join(root, '../node_modules/.vite', basename(root)),
    oxc: { jsx: { runtime: 'automatic', development: false } },
    logLevel: 'warn',
    plugins: [blankPage],
    resolve: { alias: sourceAlias },
    // Dependencies found late would reload the page in the middle of a run.
    optimizeDeps: { entries: ['*.{ts,tsx}'] },
    server: { headers, host: '127.0.0.1', port: 0, hmr: false, watch: null },
  })

  let browser
  try {
    await server.listen()
    browser = await chromium.launch(launchOptions())
    for (const file of files) {
      yield {
        result: await runFile(browser, server.resolvedUrls.local[0], file),
        browserVersion: browser.version(),
      }
    }
  } finally {
    await browser?.close()
    await server.close()
  }
}
