import ts from 'typescript'
import { shortNamesFor } from './shortNames.js'
import { replacing, walk } from './syntax.js'

const { factory } = ts

const TYPE = /^(float|int|bool|i?vec\d|mat\d|i?sampler\w+)$/
/** Declared by the kit, but read by three's own code. */
const THREES = ['position', 'normal']
const TOKEN = /#.*\n|\.?\d[\w.]*|\.?\w+|\S/g

/** Whether `node` is a template tagged with a `glsl` comment, or a part of one. */
function isGlsl(node) {
  const template = ts.isTemplateLiteral(node) ? node : ts.findAncestor(node, ts.isTemplateLiteral)
  return ts.isTemplateLiteralToken(node) && /^\s*\/\* glsl \*\//.test(template.getFullText())
}

/** The names that follow a type, or a comma in a list of declarations. */
function declaredIn(tokens) {
  let depth = 0
  let listDepth
  return tokens.filter((token, i) => {
    depth += (token === '(') - (token === ')')
    if (token === ';' || depth < listDepth) listDepth = undefined
    if (!/^\w/.test(token) || TYPE.test(token)) return false
    if (TYPE.test(tokens[i - 1]) && tokens[i + 1] !== '(') listDepth = depth
    return TYPE.test(tokens[i - 1]) || (tokens[i - 1] === ',' && depth === listDepth)
  })
}

const capitalised = (name) => name[0].toUpperCase() + name.slice(1)

/** A whole function, from its return type to the brace that closes it at the start of a line. */
const FUNCTION = /^\w+ \w+(\(.*\{$[^]*?^\})/gm

const tokensOf = (text) => text.replaceAll(/\/\/.*/g, '').match(TOKEN) ?? []

function glslNames(text, memberNames) {
  const tokens = tokensOf(text)
  const attributes = tokens.filter((_, i) => tokens[i - 2] === 'attribute')
  const declared = new Set(
    declaredIn(tokens).filter((name) => !/^u[A-Z]/.test(name) && ![...THREES, ...attributes].includes(name)),
  )
  // What is outside the functions is pieced together at run time, so any of it may meet any other.
  const bodies = [...text.matchAll(FUNCTION)].map(([, body]) => body)
  const outside = bodies.reduce((rest, body) => rest.replace(body, ';'), text)
  const names = shortNamesFor(
    tokens.filter((token) => declared.has(token)),
    [outside, ...bodies].map(tokensOf),
  )
  // A uniform is named after the member that feeds it.
  for (const [name, short] of memberNames) names.set(`u${capitalised(name)}`, `u${capitalised(short)}`)
  return names
}

function minified(text, names) {
  return tokensOf(text).reduce((code, token) => {
    const next = names.get(token) ?? token
    if (next.startsWith('#')) return `${code}\n${next}`
    const wouldJoin = /\w \w|\+ \+|- -/.test(`${code.at(-1) ?? ''} ${next[0]}`)
    return code + (wouldJoin ? ' ' : '') + next
  }, '')
}

/** Two declarations in a row, of one type and with values. */
const SECOND_DECLARATION = /(?<=[;{](float|vec\d) \w+=[^;]*);\1 (?=\w+=)/g

/** Takes the comments, spaces and long names out of the kit's GLSL. A name is the same in every shader. */
export function minifyGlsl(sources, memberNames) {
  const texts = []
  for (const source of sources) walk(source, (node) => void (isGlsl(node) && texts.push(node.text)))
  const names = glslNames(texts.join(' '), memberNames)
  return replacing((_, node) => {
    if (!isGlsl(node)) return
    return factory.createTemplateLiteralLikeNode(
      node.kind,
      minified(node.text, names).replace(SECOND_DECLARATION, ','),
    )
  })
}
