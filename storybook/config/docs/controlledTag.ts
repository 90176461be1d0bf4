// What an example's source says about the tag that the controls act on, which is the kit's tag with a spread.
import type { Args, ArgTypes } from '@storybook/react-vite'
import docs from 'virtual:prop-docs'
import { pickedFileNames } from './pictureArg.ts'

/** The props that do nothing once a flag or a water is given a material. */
const lookProps = ['shading', 'color', 'opacity', 'roughness', 'metalness', 'toneMapped']
/** The props of a flag that its pole decides. */
const heldProps = ['pin', 'anchor', 'gravity', 'wall']

const controlledTags = /(<Flagpole\b[^<]*(?:<Framed\b[^<]*)?)?<([A-Z]\w+)([^<]*)\{\.\.\.(\w+)\}([^<>]*)>/g

function readTags(source: string) {
  return [...source.matchAll(controlledTags)]
    .filter(([, , name]) => name in docs)
    .map(({ 0: whole, 1: pole, 2: name, 3: before, 4: spread, 5: after, index }) => {
      const rest = source.slice(index + whole.length)
      const children = after.endsWith('/') ? '' : /^\s*(<\w+(Geometry|Material)\b[^<]*)*/.exec(rest)![0]
      return { name, before, spread, after, children, isOnPole: !!pole }
    })
}

/** Takes away the controls that the example overrules. Their rows stay, as a page's table is that of its first story. */
export function overruledControls(source: string): ArgTypes {
  const argTypes: ArgTypes = {}
  const overrule = (props: string[]) => props.forEach((prop) => (argTypes[prop] = { control: false }))
  for (const { name, before, after, children, isOnPole } of readTags(source)) {
    const hasOwn = (part: string) => new RegExp(`\\s${part}=|<\\w+${part}\\b`, 'i').test(before + children)
    overrule(after.match(/\w+(?==)/g) ?? [])
    if (isOnPole) overrule(heldProps)
    if (hasOwn('material')) overrule(lookProps)
    if (hasOwn('geometry')) overrule(name === 'QuakeWater' ? ['width', 'height'] : ['segments'])
    // A geometry's UVs count its tiles.
    if (hasOwn('geometry') && name === 'QuakeWater') argTypes.tileSize = { if: { arg: 'align', eq: 'world' } }
  }
  return argTypes
}

/**
 * The controls start from the plain values that the tag has, which the kit's defaults would otherwise overrule. If the
 * props reach the tag through another component, the code shown need not repeat those values there.
 */
export function ownValues(source: string): { args: Args; defaults: Args } {
  const [tag, ...others] = readTags(source)
  const args: Args = {}
  const attributes = /\s(\w+)(?:="([^"]*)"|=\{([\d.-]+|false)\})?(?=\s)/g
  for (const [, prop, text, json] of tag && !others.length ? tag.before.matchAll(attributes) : []) {
    if (prop in docs[tag.name].props)
      args[prop] = prop in pickedFileNames ? [text] : (text ?? JSON.parse(json ?? 'true'))
  }
  return { args, defaults: tag?.spread === 'props' ? {} : args }
}
