// Installs the kit into apps outside the checkout. The git installs take the last commit, not the work tree.
import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../chromium.js'
import { snippetsOf } from '../snippets.js'

const repository = join(import.meta.dirname, '../..')
const gitUrl = `git+${pathToFileURL(repository)}`
const scratch = mkdtempSync(join(tmpdir(), 'sinekit-'))
const pnpm = ['npx', '-y', 'pnpm@12.31.0']
let tarball

// As in a user's shell: without what Vitest and the package manager that runs this have set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST|npm_(package|lifecycle|execpath|command)|pnpm_)/i.test(name),
  ),
)
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env: { ...env, NEXT_TELEMETRY_DISABLED: '1' } }).catch(
    (error) => {
      throw Error(error.message + error.stdout)
    },
  )

function createApp(template, file, code) {
  const app = mkdtempSync(join(scratch, template))
  cpSync(join(import.meta.dirname, template), app, { recursive: true })
  writeFileSync(join(app, file), code)
  return app
}

/** Runs in the page: counts the pixels in the flag's red and in the water's blues. */
async function countColors() {
  await new Promise(requestAnimationFrame)
  const context = new OffscreenCanvas(320, 240).getContext('2d')
  context.drawImage(document.querySelector('canvas'), 0, 0, 320, 240)
  const { data } = context.getImageData(0, 0, 320, 240)
  const counts = { flag: 0, water: 0 }
  for (let i = 0; i < data.length; i += 4) {
    const [red, green, blue] = data.subarray(i, i + 3)
    if (red > 150 && green < 70 && blue < 80) counts.flag++
    if (i > data.length * 0.6 && blue > red + 60) counts.water++
  }
  return counts
}

async function expectBothEffects(root, outDir) {
  const server = await preview({
    root,
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => Promise.all([browser.close(), server.close()]))
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } })
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(server.resolvedUrls.local[0])
  await page.waitForSelector('canvas')
  await expect
    .poll(async () => Math.min(...Object.values(await page.evaluate(countColors))), { timeout: 60_000 })
    .toBeGreaterThan(500)
  expect(errors).toEqual([])
}

beforeAll(async () => {
  await run(join(repository, 'packages/sinekit'), ...pnpm, 'pack', '--pack-destination', scratch)
  tarball = join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith('.tgz')),
  )
})
afterAll(() => rmSync(scratch, { recursive: true }))

test.each([
  ['a tarball with npm', () => ['npm', 'install', tarball]],
  ['a tarball with pnpm', () => [...pnpm, 'add', tarball]],
  ['git with npm', () => ['npm', 'install', `sinekit@${gitUrl}`]],
  [
    'git with pnpm',
    () => [...pnpm, 'add', `${gitUrl}#path:packages/sinekit`, `--allow-build=sinekit@${gitUrl}`],
  ],
])("installed from %s, the README's example type-checks and renders", async (_, install) => {
  const app = createApp('vite', 'src/App.tsx', snippetsOf(join(repository, 'README.md'))[0])
  await run(app, ...install())
  await run(app, 'node_modules/.bin/tsc')
  await run(app, 'node_modules/.bin/vite', 'build')
  await expectBothEffects(app, 'dist')
})

test("the manual's Next.js page builds and renders", async () => {
  const app = createApp('next', 'app/page.jsx', snippetsOf(join(repository, 'docs/nextjs.md'))[0])
  await run(app, 'npm', 'install', tarball)
  await run(app, 'node_modules/.bin/next', 'build')
  await expectBothEffects(app, 'out')
})
