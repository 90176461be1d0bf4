import ts from 'typescript'
import { replacing } from './syntax.js'

const { factory } = ts

/** In the order that minifiers use them, so that gzip sees few different letters. */
const LETTERS = [...'etnriaoscludfpmhgvybxwkjqz']

const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))]

/** Gives the shortest names to the most used. Two names get the same only if no group has both. */
export function shortNamesFor(uses, groups) {
  const counts = new Map()
  for (const name of uses) counts.set(name, (counts.get(name) ?? 0) + 1)
  const shortNames = new Map()
  for (const [name] of [...counts].sort((a, b) => b[1] - a[1])) {
    const neighbours = groups.filter((group) => group.includes(name)).flat()
    const taken = new Set(neighbours.map((other) => shortNames.get(other) ?? other))
    shortNames.set(
      name,
      SHORT_NAMES.find((short) => !taken.has(short)),
    )
  }
  return shortNames
}

/** Renames members wherever they are declared, read or written. It runs once the types are gone. */
export const renameMembers = (shortNames) => {
  const shorten = (name) => {
    const short = name && ts.isIdentifier(name) && shortNames.get(name.text)
    return short ? ts.setTextRange(factory.createIdentifier(short), name) : undefined
  }
  return replacing((node) => {
    if (ts.isObjectBindingPattern(node)) {
      const renamed = node.elements.map((element) => {
        const { dotDotDotToken, propertyName, name, initializer } = element
        const short = !dotDotDotToken && shorten(propertyName ?? name)
        return short ? factory.updateBindingElement(element, undefined, short, name, initializer) : element
      })
      return factory.updateObjectBindingPattern(node, renamed)
    }
    const short = shorten(node.name)
    if (!short) return
    if (ts.isShorthandPropertyAssignment(node)) return factory.createPropertyAssignment(short, node.name)
    if (ts.isPropertyAccessExpression(node) || ts.isClassElement(node) || ts.isObjectLiteralElement(node))
      return ts.visitEachChild(node, (child) => (child === node.name ? short : child), undefined)
  })
}
