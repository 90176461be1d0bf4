import { rmSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { inlineConstants } from './constants.js'
import { minifyGlsl } from './glsl.js'
import { internalNames } from './internalNames.js'
import { renameMembers, shortNamesFor } from './shortNames.js'

const kit = join(import.meta.dirname, '..')

function fail(diagnostics) {
  throw Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})))
}

/**
 * Compiles `src`, file for file, and shrinks what an app's minifier cannot: member names, GLSL and
 * three's constants. Returns the short name of each member that got one.
 */
export function build(outDir = join(kit, 'dist')) {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    join(kit, 'tsconfig.build.json'),
    { outDir },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => fail([diagnostic]) },
  )
  const program = ts.createProgram(fileNames, options)
  const sources = fileNames.map((name) => program.getSourceFile(name))
  const entries = ['index', 'core', 'webgpu', 'leva'].map((name) =>
    program.getSourceFile(join(kit, `src/${name}.ts`)),
  )
  const checker = program.getTypeChecker()
  const { uses, groups } = internalNames(sources, entries, checker)
  const shortNames = shortNamesFor(uses, groups)

  rmSync(outDir, { recursive: true, force: true })
  const { diagnostics } = program.emit(undefined, undefined, undefined, false, {
    before: [inlineConstants(checker), minifyGlsl(sources, shortNames)],
    after: [renameMembers(shortNames)],
  })
  if (diagnostics.length) fail(diagnostics)
  return shortNames
}
