import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import ts from 'typescript'
import { build, type Rolldown } from 'vite'
import { onTestFinished } from 'vitest'
import { sourceAlias } from '../../../../tools/sourceAlias.js'

const showcase = join(import.meta.dirname, '../..')

const main = `
import { createRoot } from 'react-dom/client'
import { MyWavingFlag } from './flag.js'
import { MyQuakeWater } from './water.js'

createRoot(document.getElementById('root')!).render(location.search ? <MyQuakeWater /> : <MyWavingFlag />)`

function typeErrors(entry: string): string[] {
  const workspace = join(showcase, '../..')
  const config = join(workspace, 'tsconfig.json')
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(config, ts.sys.readFile).config,
    ts.sys,
    workspace,
  )
  const program = ts.createProgram([entry], { ...options, types: [] })
  return program
    .getSourceFiles()
    .filter(({ fileName }) => /\/(main|flag|water)\.tsx$/.test(fileName))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
}

/** Pastes two snippets into an empty app, then type-checks and bundles it. With a query, it shows the water. */
export async function compileApp(snippets: { flag: string; water: string }) {
  const root = mkdtempSync(join(tmpdir(), 'sinekit-snippet-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  symlinkSync(join(showcase, 'node_modules'), join(root, 'node_modules'), 'junction')
  for (const [name, source] of Object.entries({ ...snippets, main }))
    writeFileSync(join(root, `${name}.tsx`), source)
  const input = join(root, 'main.tsx')
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAlias },
    build: { write: false, minify: false, rolldownOptions: { input } },
  })) as Rolldown.RolldownOutput
  return { typeErrors: typeErrors(input), script: output[0].code }
}
