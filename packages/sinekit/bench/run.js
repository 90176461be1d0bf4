// Runs each `*.bench.{ts,tsx}` here, or those named in argv, in a fresh Chromium page. A bench file
// default-exports an async function that returns `{ title, columns, rows }[]`.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { basename, join } from 'node:path'
import { chromium } from 'playwright'
import { createServer } from 'vite'
import { launchOptions } from '../../../tools/chromium.js'
import { sourceAlias } from '../../../tools/sourceAlias.js'

const root = import.meta.dirname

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

function chooseFiles(names) {
  const all = readdirSync(root).filter((file) => /\.bench\.tsx?$/.test(file))
  const stem = (file) => basename(file).split('.')[0]
  if (names.length === 0) return all.sort()
  return names.map((name) => {
    const file = all.find((file) => stem(file) === stem(name))
    if (!file) throw new Error(`There is no benchmark "${name}". Choose from: ${all.map(stem).join(', ')}.`)
    return file
  })
}

function markdown({ title, columns, rows }) {
  const text = (cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? cell.toFixed(2) : String(cell)
  const cells = [columns, ...rows].map((row) => row.map(text))
  const widths = columns.map((_, i) => Math.max(3, ...cells.map((row) => row[i]?.length ?? 0)))
  const line = (row) => `| ${widths.map((width, i) => (row[i] ?? '').padEnd(width)).join(' | ')} |`
  const [head, ...body] = cells.map(line)
  return [`### ${title}`, '', head, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n')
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
    const tables = page
      .goto(`${origin}blank.html`)
      .then(() => page.evaluate(async (url) => (await import(url)).default(), `/${file}`))
    return await Promise.race([tables, failure])
  } finally {
    await page.close()
  }
}

// React's development build would be measured otherwise.
process.env.NODE_ENV = 'production'

const files = chooseFiles(process.argv.slice(2).filter((argument) => argument !== '--'))
const server = await createServer({
  root,
  configFile: false,
  cacheDir: join(root, '../node_modules/.vite/bench'),
  oxc: { jsx: { runtime: 'automatic', development: false } },
  logLevel: 'warn',
  plugins: [blankPage],
  resolve: { alias: sourceAlias },
  // Dependencies found late would reload the page in the middle of a run.
  optimizeDeps: { entries: ['*.bench.{ts,tsx}'] },
  server: { headers, host: '127.0.0.1', port: 0, hmr: false, watch: null },
})

let browser
try {
  await server.listen()
  browser = await chromium.launch(launchOptions())
  console.log(`Chromium ${browser.version()} on ${cpus()[0]?.model.trim()}, ${cpus().length} cores`)
  for (const file of files) {
    for (const table of await runFile(browser, server.resolvedUrls.local[0], file)) {
      console.log(`\n${markdown(table)}`)
    }
  }
} finally {
  await browser?.close()
  await server.close()
}
