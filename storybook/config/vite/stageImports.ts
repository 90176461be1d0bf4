import { join } from 'node:path'
import { normalizePath, type Plugin } from 'vite'

const standIns: Record<string, string> = { sinekit: 'kit.tsx', '@react-three/fiber': 'fiber.tsx' }

/** Points the examples at stand-ins that obey the renderer switch, so that their source stays that of a plain app. */
export function stageImports(): Plugin {
  return {
    name: 'stage-imports',
    enforce: 'pre',
    transform: {
      filter: { id: /\/stories\/examples\/\w+\.tsx$/ },
      handler: (code) => ({
        code: code.replace(/(?<= from )'(.+)'/g, (quoted, name: string) =>
          name in standIns
            ? JSON.stringify(normalizePath(join(import.meta.dirname, '../stage', standIns[name])))
            : quoted,
        ),
        map: null,
      }),
    },
  }
}
