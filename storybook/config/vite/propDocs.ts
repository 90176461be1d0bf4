import { join } from 'node:path'
import ts from 'typescript'
import type { Plugin } from 'vite'
import type { ApiDoc, PropDoc } from '../docs/apiDoc.ts'
import { isOwn, original, typeText, type Kit } from './typeText.ts'

const MODULE = 'virtual:prop-docs'
const entry = join(import.meta.dirname, '../../../packages/sinekit/src/index.ts')

function describeProp(prop: ts.Symbol, kit: Kit): PropDoc {
  const { checker } = kit
  const defaultTag = prop.getJsDocTags(checker).find(({ name }) => name === 'default')
  return {
    description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
    type: typeText(prop, kit),
    default: defaultTag && ts.displayPartsToString(defaultTag.text),
  }
}

/** A component's props or a hook's options. `useLiquids` takes its options from a callback, so they go by their name. */
function optionsOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Type | undefined {
  if (symbol.name === 'LevelLiquidOptions') return checker.getDeclaredTypeOfSymbol(symbol)
  const parameter = checker.getTypeOfSymbol(symbol).getCallSignatures()[0]?.parameters[0]
  return parameter && checker.getTypeOfSymbol(parameter).getNonNullableType()
}

function describeExports(): Record<string, ApiDoc> {
  const program = ts.createProgram([entry], {
    strict: true,
    jsx: ts.JsxEmit.ReactJSX,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  })
  const checker = program.getTypeChecker()
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)
  const kit = { checker, exported: exports.map(({ name }) => name) }
  const docs: Record<string, ApiDoc> = {}
  for (const exported of exports) {
    const symbol = original(exported, checker)
    const props = optionsOf(symbol, checker)?.getProperties().filter(isOwn)
    if (!props) continue
    docs[exported.name] = {
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      props: Object.fromEntries(props.map((prop) => [prop.name, describeProp(prop, kit)])),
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
