import type { Picture } from './pictures/wearing.js'
import type { Layer } from './scene/layers.js'
import { ambientLight, directionalLight } from './scene/lights.js'

function attribute(name: string, value: unknown): string {
  if (value === true) return name
  // A JSX string has no escapes and decodes entities, so only plain text may stand in one.
  if (typeof value === 'string' && /^[\w#%./-]*$/.test(value)) return `${name}="${value}"`
  return `${name}={${Array.isArray(value) ? `[${value.join(', ')}]` : JSON.stringify(value)}}`
}

function element(tag: string, props: object, children?: string[]): string[] {
  const attributes = Object.entries(props).map(([name, value]) => attribute(name, value))
  const oneLine = [`<${tag}`, ...attributes].join(' ') + (children ? '>' : ' />')
  const opening = oneLine.length <= 96 ? [oneLine] : [`<${tag}`, ...indent(attributes), children ? '>' : '/>']
  return children ? [...opening, ...indent(children), `</${tag}>`] : opening
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Where a file in an app's public folder is served. */
const publicUrl = (fileName: string): string => `/${encodeURI(fileName).replace(/[#?]/g, encodeURIComponent)}`

/** The pictures that a snippet needs, by prop. */
export type SnippetFiles = Record<string, Picture>

/** Two pictures never share a name, even on a disk that ignores case. */
export function snippetFiles(map?: Picture, backMap?: Picture): SnippetFiles {
  if (!backMap) return map ? { map } : {}
  const clashes =
    map && map.id !== backMap.id && map.fileName.toLowerCase() === backMap.fileName.toLowerCase()
  const fileName = clashes ? backMap.fileName.replace(/(\.[^.]*)?$/, '-back$1') : backMap.fileName
  return { ...(map && { map }), backMap: { ...backMap, fileName } }
}

/** A module that draws these layers. */
export function writeSnippet(layers: Layer[], files: SnippetFiles = {}, polePosition?: number[]): string {
  const maps = Object.entries(files).map(([prop, { fileName }]) => [prop, publicUrl(fileName)])
  const added = {
    props: Object.fromEntries(maps),
    pole: polePosition && { position: polePosition },
    wind: {},
  }
  const effect = layers.reduce<string[] | undefined>(
    (inner, { field, part, props }) => element(part.name, { ...added[field], ...props }, inner),
    undefined,
  )!
  const [main] = layers
  const pictures = [undefined, 'picture', 'pictures'][new Set(maps.map(([, url]) => url)).size]
  const lights = [...element('ambientLight', ambientLight), ...element('directionalLight', directionalLight)]
  const tree = main.props.shading === 'lit' ? ['<>', ...indent([...lights, ...effect]), '</>'] : effect
  const imports = layers.map(({ part }) => part.name).sort()
  return [
    `import { ${imports.join(', ')} } from 'sinekit'`,
    '',
    `// Goes inside a <Canvas>${pictures ? `, with the ${pictures} in your public folder` : ''}.`,
    `export const My${main.part.name} = () => (`,
    ...indent(tree),
    ')',
    '',
  ].join('\n')
}
