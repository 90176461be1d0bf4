import ts from 'typescript'
import { isFromLibrary, resolved, walk } from './syntax.js'

const hasTag = (node, name) => ts.getJSDocTags(node).some((tag) => tag.tagName.text === name)
const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private || hasTag(node, 'internal')
const alternatives = (type) => (type?.isUnion() ? type.types : type ? [type] : [])
const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent)

const ownerOf = (member) => (ts.isParameter(member) ? member.parent.parent : member.parent)

/** The members of everything that the entries export, and of every type that those mention. */
function publicNames(entries, checker) {
  const names = new Set()
  const seen = new Set()
  function follow(alias) {
    const symbol = resolved(alias, checker)
    if (!symbol || seen.has(symbol) || isFromLibrary(symbol)) return
    seen.add(symbol)
    for (const declaration of symbol.declarations ?? []) {
      walk(declaration, (node) => {
        if (ts.isBlock(node) || (isMember(node) && isHidden(node))) return false
        if (isMember(node) || ts.isObjectLiteralElement(node)) names.add(node.name?.text)
        if (ts.isIdentifier(node) && node !== node.parent.name) follow(checker.getSymbolAtLocation(node))
      })
    }
  }
  for (const entry of entries) checker.getExportsOfModule(checker.getSymbolAtLocation(entry)).forEach(follow)
  return names
}

/** The name of the member that `node` reads, writes or declares, and the types that it is a member of. */
function memberUse(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return [node.name, checker.getTypeAtLocation(node.expression)]
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
    return [node.propertyName ?? node.name, checker.getTypeAtLocation(node.parent)]
  if (node.parent && ts.isObjectLiteralExpression(node.parent) && node.name) {
    const call = node.parent.parent
    const isAssigned = ts.isCallExpression(call) && call.expression.getText() === 'Object.assign'
    return [
      node.name,
      isAssigned ? checker.getTypeAtLocation(call.arguments[0]) : checker.getContextualType(node.parent),
    ]
  }
  if (node.parent && isMember(node) && node.name) {
    const bases = ownerOf(node).heritageClauses?.flatMap((clause) => clause.types) ?? []
    return [node.name, ...bases.map((base) => checker.getTypeAtLocation(base))]
  }
  return []
}

/** Whether code outside the kit may know the member `name`, going by this one use of it. */
function isShared(node, name, owners, checker) {
  if (ts.findAncestor(node, (parent) => hasTag(parent, 'external'))) return true
  const members = owners.map((type) => checker.getApparentType(type).getProperty(name))
  if (members.some(isFromLibrary)) return true
  // three reads some fields of its subclasses that its types do not mention.
  if (isMember(node)) return !isHidden(node) && owners.some((type) => isFromLibrary(type.symbol))
  // The types say nothing of it, as with `any` or `object`.
  return owners.length > 0 && !members.some(Boolean)
}

/**
 * Finds the members of the kit's classes and interfaces that no other code can know. A name is kept everywhere
 * if anywhere it is public, a library's, tagged `@external`, or used as a string.
 *
 * Returns every use of an internal name, and the groups of names that one object can have.
 */
export function internalNames(sources, entries, checker) {
  const kept = publicNames(entries, checker)
  const declared = new Set()
  const uses = []
  const groups = []
  for (const source of sources) {
    walk(source, (node) => {
      if (ts.isStringLiteralLike(node)) kept.add(node.text)
      if (ts.isElementAccessExpression(node) && ts.isTemplateExpression(node.argumentExpression))
        for (const key of alternatives(checker.getTypeAtLocation(node.argumentExpression)))
          kept.add(key.value)

      const [{ text: name } = {}, ...types] = memberUse(node, checker)
      if (!name) return
      const owners = types.flatMap(alternatives)
      uses.push(name)
      if (isMember(node)) declared.add(name)
      if (isShared(node, name, owners, checker)) kept.add(name)
      const siblings =
        isMember(node) || ts.isObjectLiteralElement(node) ? [checker.getTypeAtLocation(ownerOf(node))] : []
      groups.push(
        [...owners, ...siblings].flatMap((type) => type.getProperties().map((member) => member.name)),
      )
    })
  }
  for (const name of uses) if (!declared.has(name)) kept.add(name)
  return { uses: uses.filter((name) => !kept.has(name)), groups }
}
