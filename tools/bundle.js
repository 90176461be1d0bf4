import { gzipSync } from 'node:zlib'
import { build } from 'vite'

const peers = /^(react|react-dom|three|leva|postprocessing|@react-three\/fiber)($|\/)/

/** Bundles one export of `file` as an app would, without the peers. */
export async function bundleExport(file, name, { external = peers } = {}) {
  const entry = '\0entry'
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? entry : undefined),
        load: (id) => (id === entry ? `export ${name} from ${JSON.stringify(file)}` : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'entry', external, preserveEntrySignatures: 'strict' } },
  })
  const code = output.map((chunk) => chunk.code).join('')
  return {
    code,
    gzipBytes: gzipSync(code, { level: 9 }).length,
    modules: output.flatMap((chunk) => chunk.moduleIds),
  }
}
