import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'

const names = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
]

export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file))
}

function findChromium() {
  const chosen = process.env.CHROME_BIN
  if (chosen) {
    const file = existsSync(chosen) ? chosen : onPath(chosen)
    if (!file) throw new Error(`CHROME_BIN is "${chosen}", which does not exist.`)
    return file
  }
  return [...names.map(onPath), chromium.executablePath()].find((file) => file && existsSync(file))
}

function installChromium() {
  const run = (command, ...args) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    })
  console.log('Found no Chrome or Chromium in CHROME_BIN or on PATH.')
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.log("Installing Debian's chromium package.")
    run('apt-get', 'update')
    run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium')
  } else {
    console.log("Downloading Playwright's Chromium.")
    run(
      process.execPath,
      join(import.meta.dirname, '../node_modules/playwright/cli.js'),
      'install',
      'chromium',
    )
  }
  return findChromium()
}

/** Playwright launch options. Software rendering gives the same pixels on every machine. */
export function launchOptions() {
  return {
    executablePath: findChromium() ?? installChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--enable-unsafe-webgpu',
      '--enable-features=Vulkan',
      '--use-vulkan=swiftshader',
      '--disable-quic',
    ],
  }
}
