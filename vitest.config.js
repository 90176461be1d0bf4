import { defineConfig } from 'vitest/config'
import { sourceAlias } from './tools/sourceAlias.js'

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: sourceAlias },
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/test/unit/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
    ],
  },
})
