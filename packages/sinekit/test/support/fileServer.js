import { createServer } from 'node:http'

const square = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="${color}" d="M0 0h1v1H0z"/></svg>`

/**
 * Vitest global set-up: a second origin on loopback, whose answers are as awkward as a real server's.
 *
 * | Path                | Answer                                                                            |
 * | ------------------- | --------------------------------------------------------------------------------- |
 * | `/held.svg?query`   | A square, once `/release?query` is asked for. It is red, or the query's `color`   |
 * | `/requests?query`   | How often that file was asked for, and how often the browser gave up              |
 * | `/bytes?base64=…`   | Those bytes, of the query's `type`                                                |
 * | `/no-cors.svg`      | A red square with no CORS header                                                  |
 * | `/private.svg`      | A red square for the cookie `user=tester`, and otherwise 401                      |
 */
export default async function setup(project) {
  const held = new Map()
  const gate = (key) => {
    if (!held.has(key)) {
      const entry = { counts: { started: 0, cancelled: 0 } }
      entry.opened = new Promise((open) => (entry.open = open))
      held.set(key, entry)
    }
    return held.get(key)
  }
  const server = createServer(async (request, response) => {
    const { pathname, search, searchParams } = new URL(request.url, 'http://localhost')
    if (pathname !== '/no-cors.svg') response.setHeader('Access-Control-Allow-Origin', '*')
    response.setHeader('Cache-Control', 'no-store')
    response.setHeader('Content-Type', searchParams.get('type') ?? 'image/svg+xml')

    if (pathname === '/requests') return response.end(JSON.stringify(gate(search).counts))
    if (pathname === '/bytes') return response.end(Buffer.from(searchParams.get('base64'), 'base64'))
    if (pathname === '/release') {
      gate(search).open()
    } else if (pathname === '/held.svg') {
      const { counts, opened } = gate(search)
      counts.started++
      response.on('close', () => (counts.cancelled += response.writableEnded ? 0 : 1))
      await opened
    } else if (pathname === '/private.svg') {
      response.setHeader('Access-Control-Allow-Origin', request.headers.origin ?? '*')
      response.setHeader('Access-Control-Allow-Credentials', 'true')
      if (!request.headers.cookie?.includes('user=tester')) response.statusCode = 401
    } else if (pathname !== '/no-cors.svg') {
      response.statusCode = 404
    }
    response.end(square(searchParams.get('color') ?? '#c82828'))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  project.provide('fileServer', `http://127.0.0.1:${server.address().port}`)
  return () => {
    server.closeAllConnections()
    server.close()
  }
}
