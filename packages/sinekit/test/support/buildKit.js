import { join } from 'node:path'
import { build } from '../../build/build.js'

/**
 * Vitest global set-up: the browser tests run the code that users get. It is built once for all projects, and not
 * into the package's own `dist`, which packing rewrites.
 */
export default function setup(project) {
  globalThis.shortNames ??= Object.fromEntries(build(join(import.meta.dirname, '../dist')))
  project.provide('shortNames', globalThis.shortNames)
}
