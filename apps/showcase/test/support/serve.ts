import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import type { TestProject } from 'vitest/node'

declare module 'vitest' {
  interface ProvidedContext {
    showcaseUrl: string
  }
}

/** Builds the app, and serves the files under a path that the build knew nothing of. */
export default async function serve(project: TestProject) {
  const root = join(import.meta.dirname, '../..')
  const outDir = mkdtempSync(join(tmpdir(), 'sinekit-showcase-'))
  // In a process of its own, because Vitest's NODE_ENV would make it a development build.
  const vite = join(root, 'node_modules/vite/bin/vite.js')
  execFileSync(process.execPath, [vite, 'build', '--outDir', outDir, '--emptyOutDir'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const server = await preview({
    configFile: false,
    root,
    base: '/some/where/',
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  project.provide('showcaseUrl', server.resolvedUrls!.local[0])
  return async () => {
    await server.close()
    rmSync(outDir, { recursive: true })
  }
}
