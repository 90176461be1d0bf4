import { join } from 'node:path'
import ts from 'typescript'

const folder = import.meta.dirname
const kit = join(folder, '../../packages/sinekit/src')

/** The `tsconfig.app.json` of Vite's react-ts template. */
const viteTemplate = {
  target: 'ES2022',
  useDefineForClassFields: true,
  lib: ['ES2022', 'DOM', 'DOM.Iterable'],
  module: 'ESNext',
  types: ['vite/client'],
  skipLibCheck: true,
  moduleResolution: 'bundler',
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  moduleDetection: 'force',
  noEmit: true,
  jsx: 'react-jsx',
  strict: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  erasableSyntaxOnly: true,
  noFallthroughCasesInSwitch: true,
  noUncheckedSideEffectImports: true,
}

/** These sources, by name, as files of a new Vite app. */
function compile(sources: Record<string, string>) {
  const files = new Map(Object.entries(sources).map(([name, text]) => [join(folder, `${name}.tsx`), text]))
  const paths = { sinekit: [join(kit, 'index.ts')], 'sinekit/*': [join(kit, '*.ts')] }
  const { options } = ts.convertCompilerOptionsFromJson({ ...viteTemplate, paths }, folder)
  const host = ts.createCompilerHost(options)
  host.readFile = (file) => files.get(join(file)) ?? ts.sys.readFile(file)
  const program = ts.createProgram([...files.keys()], options, host)
  return { program, host, files: [...files.keys()].map((file) => program.getSourceFile(file)!) }
}

/** The names of the members that the kit itself declares for each of these exported types. */
export function ownMembers(types: string[]): string[][] {
  const aliases = types.map((type) => `type ${type} = import('sinekit').${type}`)
  const { program, files } = compile({ members: aliases.join('\n') })
  const checker = program.getTypeChecker()
  const isOwn = (node: ts.Node) => join(node.getSourceFile().fileName).startsWith(kit)
  return files[0].statements.map((alias) =>
    checker
      .getPropertiesOfType(checker.getTypeAtLocation(alias))
      .filter(({ declarations }) => declarations?.some(isOwn))
      .map(({ name }) => name),
  )
}

/** What the compiler says of these sources. */
export function typeErrors(sources: Record<string, string>): string[] {
  const { program, host, files } = compile(sources)
  return files
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host))
}
