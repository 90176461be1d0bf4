// The kit's browser tests in WebKitGTK, through its WebDriver. It needs a display.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import { onPath } from './chromium.js'
import { otherBrowserSuite } from './otherBrowsers.js'

const executablePath = onPath('WebKitWebDriver')
if (!executablePath) throw Error("Found no WebKitWebDriver on PATH. Debian's webkit2gtk-driver has it.")

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function launch() {
  const port = await freePort()
  const driver = spawn(executablePath, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' })
  process.once('exit', () => driver.kill())

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw Error(`WebKitWebDriver refused ${path}: ${value.error}. ${value.message}`)
    return value
  }

  // The driver does not say when it listens.
  for (let tries = 0; !(await send('GET', '/status').catch(() => false)); tries++) {
    if (driver.exitCode !== null || tries === 300) throw Error('WebKitWebDriver did not start.')
    await setTimeout(100)
  }
  const { sessionId } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } },
  })
  return {
    open: (url) => send('POST', `/session/${sessionId}/url`, { url }),
    close: () => send('DELETE', `/session/${sessionId}`).finally(() => driver.kill()),
  }
}

export default otherBrowserSuite('webkit', launch)
