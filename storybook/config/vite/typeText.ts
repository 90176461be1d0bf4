import ts from 'typescript'

export interface Kit {
  checker: ts.TypeChecker
  /** The names that a reader can import. */
  exported: string[]
}

/** Whether the kit declares it, and not three, fiber or React. */
export const isOwn = ({ declarations }: ts.Symbol): boolean =>
  !!declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/'))

/** What an import or a re-export stands for. */
export const original = (symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol

/** A `ref` is declared once for all meshes, so its written type does not name this component's. */
function refText(ref: ts.Symbol, checker: ts.TypeChecker): string {
  const target = (checker.getTypeOfSymbol(ref) as ts.UnionType).types
    .flatMap((member) => member.getProperty('current') ?? [])
    .map((current) => checker.getTypeOfSymbol(current).getNonNullableType().symbol)
    .find(isOwn)!
  return `Ref<${target.name}>`
}

/** A type as it is written, with the kit's private types spelled out. */
function publicText(node: ts.Node, kit: Kit): string {
  if (ts.isTypeReferenceNode(node)) {
    const symbol = original(kit.checker.getSymbolAtLocation(node.typeName)!, kit.checker)
    const declaration = isOwn(symbol) && !kit.exported.includes(symbol.name) && symbol.declarations![0]
    if (declaration && ts.isInterfaceDeclaration(declaration))
      return `{ ${declaration.members.map((member) => publicText(member, kit)).join(', ')} }`
    if (declaration && ts.isTypeAliasDeclaration(declaration)) {
      const text = publicText(declaration.type, kit)
      return ts.isArrayTypeNode(node.parent) ? `(${text})` : text
    }
  }
  let text = node.getText()
  node.forEachChild((child) => void (text = text.replace(child.getText(), publicText(child, kit))))
  return text
}

/** The same for a type that is not written out, as that of an option in a table. */
function inferredText(type: ts.Type, kit: Kit): string {
  const { checker, exported } = kit
  const alias = type.aliasSymbol
  if (alias && isOwn(alias) && !exported.includes(alias.name))
    return publicText((alias.declarations![0] as ts.TypeAliasDeclaration).type, kit)
  if (!alias && type.isUnion() && !(type.flags & ts.TypeFlags.Boolean)) {
    // `origin` has the members as they were written, before nested unions were flattened.
    const { types } = (type as { origin?: ts.UnionType }).origin ?? type
    return types
      .map((member) => inferredText(member, kit))
      .sort(nullLast)
      .join(' | ')
  }
  if (checker.isArrayType(type)) {
    const [item] = checker.getTypeArguments(type as ts.TypeReference)
    return `readonly (${inferredText(item, kit)})[]`
  }
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)
}

const nullLast = (a: string, b: string): number => Number(a === 'null') - Number(b === 'null')

/** What a user may give for an option in a table: the second argument of its `OptionType`. */
function givenTypeOf(declaration: ts.Declaration, checker: ts.TypeChecker): ts.Type {
  const option = checker.getTypeAtLocation(ts.getNameOfDeclaration(declaration)!)
  return checker.getTypeArguments((option.isIntersection() ? option.types[0] : option) as ts.TypeReference)[1]
}

/** What a prop's row gives as its type. */
export function typeText(prop: ts.Symbol, kit: Kit): string {
  const { checker } = kit
  if (prop.name === 'ref') return refText(prop, checker)
  const declaration = prop.declarations![0]
  if (ts.isPropertySignature(declaration)) return publicText(declaration.type!, kit)
  const type = givenTypeOf(declaration, checker)
  const isChoice = type.isUnion() && type.types.every((member) => member.isStringLiteral())
  return isChoice
    ? checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias)
    : inferredText(type, kit)
}
