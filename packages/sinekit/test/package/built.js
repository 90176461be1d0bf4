import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

export const kit = join(import.meta.dirname, '../..')

/** Vitest global set-up: these tests are about the built package. */
export default function build() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
    cwd: kit,
    stdio: 'inherit',
  })
}
