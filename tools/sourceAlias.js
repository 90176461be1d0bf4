import { join } from 'node:path'

const source = join(import.meta.dirname, '../packages/sinekit/src')

/** Vite aliases that serve `sinekit` from its source, so nothing needs a build first. */
export const sourceAlias = [
  { find: /^sinekit$/, replacement: join(source, 'index.ts') },
  { find: /^sinekit\/(\w+)$/, replacement: join(source, '$1.ts') },
]
