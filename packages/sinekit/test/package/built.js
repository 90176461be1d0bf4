import { execSync } from 'node:child_process'
import { join } from 'node:path'

export const kit = join(import.meta.dirname, '../..')

/** Vitest global set-up: these tests are about the built package. */
export default function setup() {
  execSync('npm run --silent build', { cwd: kit, stdio: 'inherit' })
}
