import { createServer } from 'node:http'

const square = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="${color}" d="M0 0h1v1H0z"/></svg>`

/** Vitest global set-up: a second origin on loopback, whose answers are as awkward as a real server's. */
export default async function setup(project) {
  const held = new Map()
  const gate = (key) => {
    if (!held.has(key)) {
      const entry = {}
      entry.opened = new Promise((open) => (entry.open = open))
      held.set(key, entry)
    }
    return held.get(key)
  }
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost')
    if (pathname !== '/no-cors.svg') response.setHeader('Access-Control-Allow-Origin', '*')
    if (pathname === '/release') gate(search).open()
    else if (pathname === '/held.svg') await gate(search).opened
    else if (pathname !== '/no-cors.svg') response.statusCode = 404
    response.setHeader('Content-Type', 'image/svg+xml')
    response.end(square('#c82828'))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  project.provide('fileServer', `http://127.0.0.1:${server.address().port}`)
  return () => {
    server.closeAllConnections()
    server.close()
  }
}
