import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import type { TestProject } from 'vitest/node'

declare module 'vitest' {
  interface ProvidedContext {
    storybookUrl: string
  }
}

/** Builds Storybook as it is published, and serves it. */
export default async function serve(project: TestProject) {
  const root = join(import.meta.dirname, '..')
  const outDir = mkdtempSync(join(tmpdir(), 'sinekit-storybook-'))
  execFileSync('npm', ['run', 'build', '--', '--output-dir', outDir], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production', VITEST: undefined },
  })
  const server = await preview({
    configFile: false,
    root,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  project.provide('storybookUrl', server.resolvedUrls!.local[0])
  return async () => {
    await server.close()
    rmSync(outDir, { recursive: true })
  }
}
