import ts from 'typescript'

/** Calls `visit` for every node under `root`, but not inside those for which it returns false. */
export function walk(root, visit) {
  if (visit(root) !== false) ts.forEachChild(root, (child) => walk(child, visit))
}

/** A transformer that puts whatever `replace` returns in place of a node, innermost first. */
export const replacing = (replace) => (context) => (file) => {
  const visit = (node) => {
    const rewritten = ts.visitEachChild(node, visit, context)
    return replace(rewritten, node) ?? rewritten
  }
  return visit(file)
}

/** The symbol behind an import or an export. */
export const resolved = (symbol, checker) =>
  symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol

export const isFromLibrary = (symbol) =>
  !!symbol?.declarations?.some((declaration) => declaration.getSourceFile().isDeclarationFile)
