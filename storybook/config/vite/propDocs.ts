import { join } from 'node:path'
import ts from 'typescript'
import type { Plugin } from 'vite'
import type { ApiDoc, PropDoc } from '../docs/apiDoc.ts'

const MODULE = 'virtual:prop-docs'
const entry = join(import.meta.dirname, '../../../packages/sinekit/src/index.ts')

/** Leaves out what a component inherits from `<mesh>` or `<group>`. */
const isOwn = ({ declarations }: ts.Symbol): boolean =>
  !!declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/'))

function describeProp(prop: ts.Symbol, checker: ts.TypeChecker): PropDoc {
  const written = (prop.declarations![0] as ts.PropertySignature).type!
  const type = checker.getTypeFromTypeNode(written)
  const isChoice = type.isUnion() && type.types.every((member) => member.isStringLiteral())
  const spellOut = isChoice || written.getText() === 'NumberOrPair'
  const defaultTag = prop.getJsDocTags(checker).find(({ name }) => name === 'default')
  return {
    description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
    type: spellOut
      ? checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias)
      : written.getText(),
    default: defaultTag && ts.displayPartsToString(defaultTag.text),
  }
}

function describeExports(): Record<string, ApiDoc> {
  const program = ts.createProgram([entry], {
    strict: true,
    jsx: ts.JsxEmit.ReactJSX,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  })
  const checker = program.getTypeChecker()
  const docs: Record<string, ApiDoc> = {}
  for (const exported of checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)!)!,
  )) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
    const parameter = checker.getTypeOfSymbol(symbol).getCallSignatures()[0]?.parameters[0]
    if (!parameter) continue
    const props = checker.getTypeOfSymbol(parameter).getNonNullableType().getProperties().filter(isOwn)
    docs[exported.name] = {
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      props: Object.fromEntries(props.map((prop) => [prop.name, describeProp(prop, checker)])),
    }
  }
  return docs
}

/** Serves the types and TSDoc of every component and hook that `sinekit` exports. */
export function propDocs(): Plugin {
  return {
    name: 'prop-docs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(describeExports())}` : undefined),
  }
}
