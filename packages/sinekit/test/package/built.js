import { join } from 'node:path'
import { build } from '../../build/build.js'

export const kit = join(import.meta.dirname, '../..')

/** Vitest global set-up: these tests are about the built package. */
export default function setup() {
  build()
}
