import ts from 'typescript'
import { isFromLibrary, replacing, resolved } from './syntax.js'

function isRead(node) {
  if (ts.isPropertyAccessExpression(node)) return /^[A-Z\d_]+$/.test(node.name.text)
  return ts.isIdentifier(node) && node !== node.parent.name && node !== node.parent.propertyName
}

/**
 * Writes out constants: the kit's numbers, WebGL's, and three's, as `1006` for `LinearFilter`. three's hold across
 * versions, because it saves them in its JSON format.
 */
export const inlineConstants = (checker) =>
  replacing((_, node) => {
    const symbol = isRead(node) && resolved(checker.getSymbolAtLocation(node), checker)
    if (!symbol) return
    const type = checker.getTypeOfSymbol(symbol)
    if (type.isNumberLiteral() && type.value >= 0) return ts.factory.createNumericLiteral(type.value)
    if (type.isStringLiteral() && isFromLibrary(symbol)) return ts.factory.createStringLiteral(type.value)
  })
