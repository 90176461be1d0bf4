import { afterEach, beforeEach, expect, vi } from 'vitest'

// Not ours: fiber uses a deprecated clock and shadow type, and tests end by giving up their context.
const foreign = /THREE\.Clock|PCFSoftShadowMap|Context Lost|Device Lost|extension not supported/

let logged = []
let expected = []

/** Lets this test log errors that match `message`. */
export const expectConsoleError = (message) => void expected.push(message)

/** Fails any test that logs a warning or an error. */
export function watchConsole() {
  // fiber also reports to the window what an error boundary catches.
  addEventListener('error', (event) => {
    event.preventDefault()
    logged.push(event.message)
  })
  beforeEach(() => {
    logged = []
    expected = [foreign]
    for (const level of ['warn', 'error'])
      vi.spyOn(console, level).mockImplementation((...args) => logged.push(args.join(' ')))
  })
  afterEach(() => {
    vi.restoreAllMocks()
    const matches = (line, message) =>
      typeof message === 'string' ? line.includes(message) : message.test(line)
    expect(
      logged.filter((line) => !expected.some((message) => matches(line, message))),
      'console output',
    ).toEqual([])
  })
}
